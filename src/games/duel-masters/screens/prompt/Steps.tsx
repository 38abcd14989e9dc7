import { createMemo, type JSX, Show } from 'solid-js';
import { other } from '../../../../core/seats';
import { PaceSwitch } from '../../../../table/Switches';
import { Checklist } from '../../../../ui/Checklist';
import { inLanguage } from '../../../../ui/language';
import { possibleBlockers, tooLate } from '../../rules/attack';
import { fighters } from '../../rules/battle';
import { inPlay, powerOf } from '../../rules/cards';
import { checklist, innermost, type Line } from '../../rules/checklist';
import { rootOf, theAttack } from '../../rules/frames';
import { breakerOf } from '../../rules/shields';
import type { Card, Running, State } from '../../rules/state';
import type { StepId } from '../../rules/steps';
import { t } from '../../text/controls';
import { STEP_HINTS, STEP_NAMES } from '../../text/steps';
import { showPower } from '../board/looks';
import { type Duel, useDuel } from '../duel';
import { setPace } from '../preferences';

/** Steps that belong to no one player. */
const SHARED: StepId[] = [
  'handover',
  'compare',
  'battle-start',
  'battle-result',
  'after-battle',
  'after-break',
  'cut-short',
  'end',
  'declare',
  'direct-attack',
  'attack-triggers',
  'block-triggers',
  'shield-broken',
  'not-blocked',
];

export function stepLabel({ name }: Duel, { id, who }: Line): string {
  const what = inLanguage(STEP_NAMES[id]);
  return SHARED.includes(id) ? what : t('whoDoes', { who: name(who), what });
}

/** A conditional ability of a known card is a question at the step where it matters. */
function question(cards: (Card | undefined)[], about: RegExp): string {
  const unsure = cards.flatMap((card) => card?.face.maybe ?? []).filter((ability) => about.test(ability));
  return unsure.length > 0 ? t('ask', { what: [...new Set(unsure)].map((it) => t(`cause.${it}`)).join(', ') }) : '';
}

function hint(state: State, frame: Running): string {
  const general = STEP_HINTS[frame.step] ? inLanguage(STEP_HINTS[frame.step]!) : '';
  if (frame.kind === 'attack' && frame.step === 'cut-short') return t(`log.left.${frame.left ?? 'attacker'}`);
  if (frame.kind === 'attack' && frame.step.endsWith('-window') && tooLate(state, frame)) return t('tooLate');
  if (frame.kind === 'attack' && frame.step === 'block' && state.mode === 'table') {
    const able = possibleBlockers(state, frame);
    const asked = question([inPlay(state, frame.attacker)?.card, ...able], /block(er|able)$|guardman/);
    return able.length > 0 ? `${t('touchBlocker')} ${asked}` : general;
  }
  if (frame.kind === 'break' && frame.step === 'choose-shields') {
    return question([breakerOf(state, frame)], /breaker|burns/) || general;
  }
  if (frame.kind !== 'battle' || frame.step !== 'compare') return general;
  const cards = fighters(state, frame)?.map(({ card }) => card) ?? [];
  const [a, b] = cards
    .map((card) => powerOf(state, card))
    .map((power) => (power === undefined ? '?' : showPower(power)));
  const versus = a === '?' && b === '?' ? '' : t('versus', { a: a ?? '?', b: b ?? '?' });
  return `${versus} ${question(cards, /wins-battles/) || general}`;
}

function title({ state, name, called }: Duel, root: Running): string {
  if (root.kind === 'turn') return t('turnChange');
  if (root.kind === 'battle') return t('battle');
  if (root.kind === 'break') return t('shieldsOf', { name: name(root.seat) });
  const target =
    root.declared === undefined ? name(other(state().active)) : called(inPlay(state(), root.declared)?.card.face ?? {});
  return t('attackOn', { target });
}

/** Undoes the attack as far as needed, and runs it again up to the step. */
async function revisit({ match, state, play }: Duel, step: StepId): Promise<void> {
  const attack = theAttack(state())!;
  // Undoing the attack also undoes the pace that it brought.
  const { pace } = state();
  const same = (at: State): boolean => theAttack(at)?.id === attack.id;
  await match.undoUntil((at) => !same(at) || innermost(at)?.step === step || !theAttack(at)!.passed.includes(step));
  if (step === 'declare' && !same(state())) return;
  if (!same(state())) {
    const attacker = inPlay(state(), attack.attacker) ? attack.attacker : undefined;
    if (attacker === undefined) return;
    play({ type: 'attack', attacker, target: attack.declared, pace, stops: [step] });
    // The players allowed it the first time, if it needed that.
    if (match.warning()) match.allow();
  } else if (innermost(state())?.step !== step) {
    play({ type: 'stop-at', step });
    if (innermost(state())?.step === 'block' && attack.target === attack.declared) play({ type: 'next' });
  }
}

export function Pace(): JSX.Element {
  const { state, play } = useDuel();
  return <PaceSwitch pace={state().pace} onChange={(pace) => play({ type: 'pace', pace: setPace(pace) })} />;
}

/** The checklist of whatever procedure is open. `head` takes the place of its title row. */
export function Steps(props: { folded?: boolean; hinted?: boolean; head?: JSX.Element }): JSX.Element {
  const duel = useDuel();
  const { state } = duel;
  const frame = createMemo<Running | undefined>((last) => innermost(state()) ?? last);
  const root = (): Running => (innermost(state()) ? rootOf(state(), frame()!) : frame()!);
  const steps = createMemo(() => checklist(state()).map((line) => ({ ...line, label: stepLabel(duel, line) })));
  return (
    <Checklist
      steps={steps()}
      hint={props.hinted ? hint(state(), frame()!) : undefined}
      folded={props.folded}
      onRevisit={root().kind === 'attack' ? (id) => void revisit(duel, id as StepId) : undefined}
      head={
        props.head ?? (
          <div class="panel-head">
            <h2>
              {title(duel, root())} <small>{t(`edition.${state().edition}`)}</small>
            </h2>
            <Show when={root().kind === 'attack' && state().mode === 'table'}>
              <Pace />
            </Show>
          </div>
        )
      }
    />
  );
}
