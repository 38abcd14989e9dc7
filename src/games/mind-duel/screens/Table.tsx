import { createEffect, createMemo, createSignal, type JSX, Match, on, Show, Switch } from 'solid-js';
import type { Seat } from '../../../core/seats';
import { CatchUpButton } from '../../../table/CatchUp';
import { keepFocus } from '../../../table/keep-focus';
import { Concede, WhoStarts } from '../../../table/Seats';
import { StepBar } from '../../../table/StepBar';
import { TableFrame } from '../../../table/TableFrame';
import { Winner } from '../../../table/Winner';
import { Sheet } from '../../../ui/Sheet';
import { soleAttacker } from '../rules/battle';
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
import { Dock } from './Dock';
import { DuelProvider, pace, useDuel } from './duel';
import { Decks } from './known';
import { Readings } from './ResultSheet';
import { Side } from './Side';
import { askValues } from './values';
import './board.css';
import './controls.css';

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
        <CatchUpButton onClick={() => show(() => <Corrections />)} />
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
  const { state, match, name, say, open, OpenSheet } = duel;
  const [chosenId, choose] = createSignal<number>();
  const chosen = createMemo(() => find(state(), chosenId()));
  const decided = createMemo(() => decision(state()));
  const link = createMemo(() => currentLink(state()));
  const [editing, setEditing] = createSignal(false);
  const free = (): boolean => !state().battle && !link() && !decided() && !editing();
  const implied = (target: Character): Character | undefined =>
    free() && !chosen() ? soleAttacker(state(), target) : undefined;
  createEffect(on(state, () => [choose(undefined), setEditing(false)]));
  keepFocus({ answer: '.panel .primary', resting: ['.panel .button', '.dock .button'] });

  function facing(): Seat {
    const { battle, active } = state();
    const winner = decided()?.winner;
    if (winner) return winner === 'draw' ? active : winner;
    return link()?.seat ?? (battle ? actorOf(battle) : active);
  }
  function attack(target?: number, attacker = chosenId()!): void {
    match.play({ type: 'attack', attacker, target, quick: pace() === 'quick' });
    askValues(duel);
  }
  function touch(character: Character): void {
    const { id } = character;
    const own = ownerOf(state(), id) === state().active;
    const attacker = chosen() ?? implied(character);
    if (free() && own && id !== chosenId()) choose(id);
    else if (!own && attacker) attack(id, attacker.id);
    else {
      setEditing(false);
      open(() => <CharacterSheet id={id} />);
    }
  }

  return (
    <TableFrame
      title={t('title')}
      facing={facing()}
      side={(seat) => (
        <Side
          seat={seat}
          chosen={chosen()}
          inReach={(it) => Boolean(implied(it))}
          onCharacter={touch}
          onDirect={attack}
        />
      )}
      status={
        <StepBar
          title={t('turnOf', { n: state().turn, name: name(state().active) })}
          steps={PHASES.map(({ id }) => t(`phase.${id}`))}
          current={PHASES.findIndex(({ id }) => id === state().phase)}
          onTouch={() => open(() => <PhaseSheet />)}
        />
      }
      dock={
        <Dock
          chosen={chosen()}
          editing={editing()}
          onEdit={setEditing}
          onDirect={attack}
          onCancel={() => choose(undefined)}
        />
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
