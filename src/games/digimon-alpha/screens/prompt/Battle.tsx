import { createSignal, For, type JSX, Show } from 'solid-js';
import { other, type Seat } from '../../../../core/seats';
import { useTable } from '../../../../table/context';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import { attackUsed, type Damage, damage } from '../../rules/attack';
import { mention } from '../../rules/cards';
import type { Command } from '../../rules/commands';
import { type Attack, BATTLE_TYPES, READINGS, type State } from '../../rules/state';
import { t } from '../../text/controls';
import { Figure } from './Figure';

/** The table and the stand-alone checklist keep their states differently, so each hands its own over. */
export interface Playing {
  state: State;
  play(command: Command): void;
}

export const ReadingChoice = (props: Playing): JSX.Element => (
  <Choice
    label={t('damageIs')}
    options={READINGS}
    name={(reading) => t(`reading.${reading}`)}
    chosen={(reading) => reading === props.state.reading}
    onChoose={(reading) => props.play({ type: 'reading', reading })}
  />
);

/** One side of a battle: the attack that it uses, its Command or its power, and the two ways in which it can lose. */
export function Fighter(props: Playing & { seat: Seat }): JSX.Element {
  const { name, say } = useTable();
  const [asking, setAsking] = createSignal(false);
  const attack = (): Attack => props.state.attack!;
  const foe = (): number => attack().groups[other(props.seat)][0]!;
  const used = (): string | undefined => attackUsed(props.state, props.seat);
  const owned = (what: string): string => t('of', { name: name(props.seat), what });
  return (
    <div class={`da-fighter da-${props.seat}`} role="group" aria-label={name(props.seat)}>
      <button class="button outline da-figure" data-testid={`${props.seat}-uses`} onClick={() => setAsking(true)}>
        <small>{name(props.seat)}</small> {used() ? t('uses', { type: used()! }) : t('usesUnknown')}
      </button>
      <Show
        when={attack().step === 'commands'}
        fallback={
          <Figure
            id={`${props.seat}-power`}
            label={t('power')}
            title={t('finalPower', { name: name(props.seat) })}
            value={attack().powers[props.seat]}
            onEnter={(power) => props.play({ type: 'power', seat: props.seat, power })}
          />
        }
      >
        <button
          class="button"
          classList={{ unlikely: attack().commandTurn !== props.seat }}
          data-testid={`${props.seat}-command`}
          aria-label={owned(t('command'))}
          onClick={() => props.play({ type: 'command', seat: props.seat })}
        >
          + {t('command')}
        </button>
      </Show>
      <div class="row">
        <For each={['stays', 'deleted'] as const}>
          {(fate) => (
            <button
              class="button da-figure"
              data-testid={`${props.seat}-${fate}`}
              aria-label={owned(`${t('lost')} ${t(fate)}`)}
              onClick={() => props.play({ type: 'result', winner: other(props.seat), deleted: fate === 'deleted' })}
            >
              <small>{t('lost')}</small> {t(fate)}
            </button>
          )}
        </For>
      </div>
      <Show when={asking()}>
        <Sheet title={t('typeOf', { card: say(mention(props.state, foe())) })} onClose={() => setAsking(false)}>
          <Choice
            label={t('typeHint', { name: name(props.seat) })}
            options={BATTLE_TYPES}
            name={(type) => type}
            chosen={(type) => type === used()}
            onChoose={(type) => [setAsking(false), props.play({ type: 'describe', id: foe(), facts: { type } })]}
          />
        </Sheet>
      </Show>
    </div>
  );
}

/** Both readings of the damage beside the loser's HP. */
export function Delete(props: Playing): JSX.Element {
  const { name, say } = useTable();
  const loser = (): Seat => props.state.attack!.loser!;
  const id = (): number => props.state.attack!.groups[loser()][0]!;
  const known = (): Damage => damage(props.state);
  const verdict = (): boolean | undefined => known().deleted;
  const power = (reading: 'power' | 'difference', seat: () => Seat): JSX.Element => (
    <Figure
      id={`damage-${reading}`}
      label={t(`reading.${reading}`)}
      title={t('finalPower', { name: name(seat()) })}
      value={known()[reading]}
      onEnter={(value) => props.play({ type: 'power', seat: seat(), power: value })}
    />
  );
  return (
    <>
      <div class="row">
        {power('power', () => other(loser()))}
        {power('difference', loser)}
        <Figure
          id="hp"
          label={t('hp')}
          title={t('of', { name: say(mention(props.state, id())), what: t('hp') })}
          value={known().hp}
          onEnter={(hp) => props.play({ type: 'describe', id: id(), facts: { hp } })}
        />
      </div>
      <p class="note">{t(verdict() === undefined ? 'deleteOpen' : verdict() ? 'deleteYes' : 'deleteNo')}</p>
    </>
  );
}
