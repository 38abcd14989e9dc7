import { createEffect, createMemo, createSignal, type JSX, Match, on, Show, Switch } from 'solid-js';
import type { Seat } from '../../../core/seats';
import { Concede, WhoStarts } from '../../../table/Seats';
import { StepBar } from '../../../table/StepBar';
import { TableFrame } from '../../../table/TableFrame';
import { Winner } from '../../../table/Winner';
import { Sheet } from '../../../ui/Sheet';
import { currentLink } from '../rules/chain';
import type { Command } from '../rules/commands';
import { decision } from '../rules/defeat';
import { find, ownerOf } from '../rules/field';
import { type Character, READINGS } from '../rules/state';
import { PHASES } from '../rules/steps';
import { t } from '../text/screens';
import { actorOf, BattlePanel } from './BattlePanel';
import { ChainPanel } from './ChainPanel';
import { CharacterSheet } from './CharacterSheet';
import { Corrections, PhaseSheet } from './Corrections';
import { Dock, Latest } from './Dock';
import { DuelProvider, OpenSheet, pace, useDuel } from './duel';
import { Decks } from './known';
import { Readings } from './ResultSheet';
import { Side } from './Side';
import { askValues } from './values';
import './mind-duel.css';

export const Table = (): JSX.Element => (
  <DuelProvider>
    <Board />
  </DuelProvider>
);

function MenuItems(props: { onDone(): void }): JSX.Element {
  const { state, match, open, close } = useDuel();
  function show(view: () => JSX.Element): void {
    props.onDone();
    open(view);
  }
  function play(command: Command): void {
    props.onDone();
    match.play(command);
  }
  const assumed = (): JSX.Element => (
    <Sheet title={t('openPoints')} onClose={close}>
      <Readings of={READINGS} />
    </Sheet>
  );
  return (
    <>
      <div class="row">
        <button class="button" onClick={() => show(() => <Corrections />)}>
          {t('catchUp')}
        </button>
        <button class="button" onClick={() => show(assumed)}>
          {t('openPoints')}
        </button>
      </div>
      <Show when={state().turn === 1}>
        <WhoStarts first={state().first} onChoose={(seat) => play({ type: 'first', seat })} />
      </Show>
      <Decks />
      <Concede onConcede={(seat) => play({ type: 'concede', seat })} />
    </>
  );
}

function Board(): JSX.Element {
  const duel = useDuel();
  const { state, match, name, say, open } = duel;
  const [chosenId, choose] = createSignal<number>();
  const chosen = createMemo(() => find(state(), chosenId()));
  const decided = createMemo(() => decision(state()));
  const link = createMemo(() => currentLink(state()));
  createEffect(on(state, () => choose(undefined)));

  function facing(): Seat {
    const { battle, active } = state();
    const winner = decided()?.winner;
    if (winner) return winner === 'draw' ? active : winner;
    return link()?.seat ?? (battle ? actorOf(battle) : active);
  }
  function attack(target?: number): void {
    match.play({ type: 'attack', attacker: chosenId()!, target, quick: pace() === 'quick' });
    askValues(duel);
  }
  function touch({ id }: Character): void {
    const free = !state().battle && !link() && !decided();
    const own = ownerOf(state(), id) === state().active;
    if (free && own && id !== chosenId()) choose(id);
    else if (!own && chosen()) attack(id);
    else open(() => <CharacterSheet id={id} />);
  }

  return (
    <TableFrame
      title={t('title')}
      facing={facing()}
      side={(seat) => <Side seat={seat} chosen={chosen()} onCharacter={touch} onDirect={attack} />}
      status={
        <StepBar
          title={t('turnOf', { n: state().turn, name: name(state().active) })}
          steps={PHASES.map(({ id }) => t(`phase.${id}`))}
          current={PHASES.findIndex(({ id }) => id === state().phase)}
          onTouch={() => open(() => <PhaseSheet />)}
        />
      }
      dock={
        <>
          <Latest />
          <Dock chosen={chosen()} onDirect={attack} onCancel={() => choose(undefined)} />
        </>
      }
      panel={
        <Switch>
          <Match when={decided()}>
            {(it) => (
              <Winner
                winner={it().winner}
                why={say(it().why)}
                rule={it().rule}
                onPlayOn={() => match.play({ type: 'playOn' })}
              />
            )}
          </Match>
          <Match when={link()}>{(it) => <ChainPanel link={it()} />}</Match>
          <Match when={state().battle}>{(it) => <BattlePanel battle={it()} />}</Match>
        </Switch>
      }
      menu={(close) => <MenuItems onDone={close} />}
    >
      <OpenSheet />
    </TableFrame>
  );
}
