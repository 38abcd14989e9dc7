import { createMemo, Index, type JSX, Show } from 'solid-js';
import { inPlay } from '../../rules/cards';
import { innermost } from '../../rules/checklist';
import { isRunning, resolving, stepOf, top, topIs } from '../../rules/frames';
import { t } from '../../text/controls';
import { Advice, EffectTray } from '../dock/EffectTray';
import { useDuel } from '../duel';
import { mustAnswer } from '../facing';
import { EffectSheet } from '../sheets/EffectSheet';
import { type Answers, answersAt, playing } from './answers';
import { answersForEvent, answersForNext } from './effect-answers';
import { Effects } from './Effects';
import { EventQuestion } from './EventQuestion';
import { Steps } from './Steps';
import './prompt.css';

/** Whatever is open, derived from the top frame and the waiting effects. `children` go above the step's answers, and `footer` below them. */
export function Prompt(props: { children?: JSX.Element; footer?: JSX.Element }): JSX.Element {
  const duel = useDuel();
  const { state, order } = duel;
  const event = createMemo(() => topIs(state(), 'event'));
  const upcoming = createMemo(() => order().find((standing) => standing.state === 'next')?.effect);
  const finishing = createMemo(() => (upcoming() ? undefined : resolving(state())));
  const stepping = createMemo(() => innermost(state()) !== undefined);
  const busy = createMemo(() => Boolean(event() ?? upcoming() ?? finishing()));
  const onTable = createMemo(() => state().mode === 'table');

  const answers = createMemo((): Answers | undefined => {
    const frame = top(state());
    if (event()) return answersForEvent(duel, event()!);
    if (finishing()) return { ordinary: playing(duel, t('done'), { type: 'finish' }), others: [] };
    const step = isRunning(frame) ? answersAt(duel, frame) : undefined;
    if (!upcoming()) return step;
    // Declarations stay open until something starts to resolve.
    const declaring = isRunning(frame) && !frame.closed && stepOf(state(), frame).declares;
    const { ordinary, others } = answersForNext(duel, upcoming()!);
    return { ordinary, others: [...(declaring ? step!.others : []), ...others] };
  });

  function heading(): string {
    const open = event();
    if (!open) return t('waiting', { n: order().length });
    const card = inPlay(state(), open.card)?.card;
    return t('insteadOf', { event: t(`event.${open.event}`) }) + (card ? ` · ${duel.called(card.face)}` : '');
  }

  return (
    <>
      <Show
        when={stepping() && !event()}
        fallback={
          <div class="panel-head" hidden={order().length === 0 && !event()}>
            <h2>{heading()}</h2>
          </div>
        }
      >
        <Steps folded={order().length > 0} hinted={!busy()} />
      </Show>
      <Show
        when={event()}
        fallback={
          <Show when={order().length > 0}>
            <Effects />
          </Show>
        }
      >
        {(open) => <EventQuestion event={open()} />}
      </Show>
      <Show when={onTable() && (finishing() ?? duel.intent('aim') ?? event()?.replaced)}>
        <Show when={finishing()?.cause === 'g-strike'} fallback={<EffectTray seat={mustAnswer(state(), order())} />}>
          <Advice text={t('touchStopped')} />
        </Show>
      </Show>
      <Show when={onTable() && !event() && upcoming()?.cause === 'g-strike'}>
        <p class="note dm-shortcut">{t('touchStopped')}</p>
      </Show>
      {props.children}
      <div class="chips dm-answers">
        <Index each={answers()?.others}>
          {(answer) => (
            <button
              class="button"
              classList={{ unlikely: answer().rare }}
              aria-pressed={answer().pressed}
              onClick={() => answer().give()}
            >
              {answer().label}
            </button>
          )}
        </Index>
      </div>
      {props.footer}
      <div class="row ordinary">
        <button class="button outline" onClick={() => duel.open(EffectSheet)}>
          {t(state().mode === 'order' ? 'anEffectSays' : 'addEffect')}
        </button>
        <Show when={answers()}>
          {(it) => (
            <button
              class="button primary"
              data-testid={finishing() ? 'effect-done' : 'next'}
              onClick={() => it().ordinary.give()}
            >
              {it().ordinary.label}
            </button>
          )}
        </Show>
      </div>
    </>
  );
}
