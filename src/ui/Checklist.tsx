import { createEffect, Index, type JSX, on, onCleanup, Show } from 'solid-js';
import type { RuleId } from '../core/rules';
import { Icon } from './Icon';
import { check } from './icons';
import { RuleLink } from './RuleLink';
import { t } from './words';
import './checklist.css';

export interface ChecklistStep {
  id: string;
  /** Says who acts, such as "Player 2: block?". */
  label: string;
  rule: RuleId;
  status: 'done' | 'current' | 'coming';
}

/** Done, current and coming steps. Where space is short, or when `folded`, it shows the current step alone. */
export function Checklist(props: {
  steps: readonly ChecklistStep[];
  /** One line on what may happen at the current step. */
  hint?: string;
  folded?: boolean;
  /** Makes done steps touchable. */
  onRevisit?: (id: string) => void;
  /** Above the steps: a title, and controls that belong to the whole list. */
  head?: JSX.Element;
}): JSX.Element {
  let list!: HTMLOListElement;
  const current = (): string | undefined => props.steps.find((step) => step.status === 'current')?.id;
  // An observer is called after layout, so reading positions there costs nothing. Observing afresh calls it once.
  const centre = new ResizeObserver(() => {
    const row = list.querySelector<HTMLElement>('.current');
    if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  });
  createEffect(
    on(current, () => {
      centre.observe(list);
      onCleanup(() => centre.disconnect());
    }),
  );
  return (
    <div class="checklist-box" classList={{ folded: props.folded }} data-testid="checklist" data-step={current()}>
      {props.head}
      <ol ref={list} class="checklist" classList={{ folded: props.folded }}>
        <Index each={props.steps}>
          {(step, index) => (
            <li class={step().status} aria-current={step().status === 'current' ? 'step' : undefined}>
              <span class="mark" role="img" aria-label={t(step().status)}>
                {step().status === 'done' ? <Icon of={check} /> : index + 1}
              </span>
              <Show
                when={props.onRevisit && step().status === 'done'}
                fallback={<span class="label">{step().label}</span>}
              >
                <button class="label" onClick={() => props.onRevisit?.(step().id)}>
                  {step().label}
                </button>
              </Show>
              <RuleLink rule={step().rule} />
              <Show when={step().status === 'current' && props.hint}>
                <p class="hint">{props.hint}</p>
              </Show>
            </li>
          )}
        </Index>
      </ol>
    </div>
  );
}
