import { For, type JSX } from 'solid-js';
import { Icon } from '../ui/Icon';
import { pencil } from '../ui/icons';
import { wording } from '../ui/language';
import './switches.css';

const t = wording({
  guided: ['Guided', 'ガイド', '引導'],
  quick: ['Quick', 'クイック', '快速'],
  pace: ['Pace: {pace}', '進め方：{pace}', '節奏：{pace}'],
  editCard: ['Edit a card', 'カードを編集', '編輯卡片'],
  edit: ['Edit', '編集', '編輯'],
});

export const PACES = ['guided', 'quick'] as const;
type Pace = (typeof PACES)[number];

/** Whether a checklist stops at every step, or only where there is something to decide. */
export function PaceSwitch(props: { pace: Pace; onChange(pace: Pace): void }): JSX.Element {
  return (
    <button
      class="button outline pace-switch"
      data-testid="pace"
      aria-label={t('pace', { pace: t(props.pace) })}
      onClick={() => props.onChange(props.pace === 'quick' ? 'guided' : 'quick')}
    >
      <For each={PACES}>{(pace) => <span classList={{ on: pace === props.pace }}>{t(pace)}</span>}</For>
    </button>
  );
}

/** While it is on, touching a card opens it, where the touch would otherwise play or attack. */
export function EditSwitch(props: { on: boolean; onChange(on: boolean): void }): JSX.Element {
  return (
    <button
      class="button square tile outline"
      data-testid="edit"
      aria-label={t('editCard')}
      aria-pressed={props.on}
      onClick={() => props.onChange(!props.on)}
    >
      <Icon of={pencil} />
      {t('edit')}
    </button>
  );
}
