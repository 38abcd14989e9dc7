import { Key } from '@solid-primitives/keyed';
import type { JSX } from 'solid-js';
import type { RuleId } from '../core/rules';
import { wording } from './language';
import { RuleLink } from './RuleLink';
import './order-list.css';

const t = wording({
  next: ['NEXT', '次', '下一個'],
  waiting: ['THEN', '待機', '等待'],
  paused: ['PAUSED', '中断中', '暫停'],
  resolving: ['NOW', '解決中', '處理中'],
});

export interface OrderItem {
  id: number;
  /** 1, 2, … in order of adding. */
  n: number;
  state: 'next' | 'waiting' | 'resolving';
  /** Started, but something has interrupted it. */
  paused?: boolean;
  label: string;
  why: string;
  rule: RuleId;
}

/** What resolves next, and why. Any row can be touched: it is for the rules to object. */
export function OrderList(props: {
  items: readonly OrderItem[];
  onStart(id: number): void;
  /** More controls at the end of a row. */
  extra?: (id: number) => JSX.Element;
}): JSX.Element {
  return (
    <ol class="order-list">
      <Key each={props.items} by="id">
        {(item) => {
          const { id } = item();
          return (
            <li class={`order-${item().state}`}>
              <button
                class="order-effect"
                data-testid="effect"
                data-n={item().n}
                data-state={item().state}
                onClick={() => props.onStart(id)}
              >
                <span class="order-tag">{t(item().paused ? 'paused' : item().state)}</span>{' '}
                <span class="order-label">{item().label}</span> <span class="order-why">{item().why}</span>
              </button>
              {props.extra?.(id)}
              <RuleLink rule={item().rule} />
            </li>
          );
        }}
      </Key>
    </ol>
  );
}
