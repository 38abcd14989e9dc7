import type { JSX } from 'solid-js';
import { Icon } from './Icon';
import { minus, plus } from './icons';
import { t } from './words';

export function Stepper(props: {
  label: string;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  /** Set where a heading beside it already says what it counts. */
  bare?: boolean;
}): JSX.Element {
  const nudge = (by: number): void => {
    const next = Math.min(props.max ?? Infinity, Math.max(props.min ?? 0, props.value + by * (props.step ?? 1)));
    if (next !== props.value) props.onChange(next);
  };
  return (
    <div class="stepper" role="group" aria-label={props.label} data-repeat>
      <span hidden={props.bare}>{props.label}</span>
      <button class="button square" aria-label={t('less', { what: props.label })} onClick={() => nudge(-1)}>
        <Icon of={minus} />
      </button>
      <output>{props.value}</output>
      <button class="button square" aria-label={t('more', { what: props.label })} onClick={() => nudge(1)}>
        <Icon of={plus} />
      </button>
    </div>
  );
}
