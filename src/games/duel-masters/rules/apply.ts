// Doing what the players say. Whether it is legal is check.ts's question.
import { changed } from '../../../core/commands';
import type { Result } from '../../../core/rules';
import { other } from '../../../core/seats';
import { message } from '../../../core/text';
import { block, possibleBlockers } from './attack';
import { CARD_COMMANDS, type Handlers } from './card-commands';
import { has, inPlay, withAbility } from './cards';
import type { Command, Commands } from './commands';
import { catchUp, setTurnPlayer } from './corrections';
import { finishEffect, forget, startEffect } from './effects';
import { isRunning, rootOf, theAttack, top, topIs } from './frames';
import { cardName, effectName, tell, who } from './log';
import { abandon, isTurnAction, tieUp } from './loose-ends';
import { addMarker } from './markers';
import { arrive } from './moving';
import { eligible } from './order';
import { play } from './playing';
import { advance, begin, newBattle, newBreak, opening, settle, shouldAsk } from './procedures';
import { endEvent, replace } from './replacement';
import { chooseShields, oneMoreShield, rememberBreak, usualBreak } from './shields';
import type { Game, Running, State } from './state';
import { STEPS } from './steps';
import { addEffect, glimpse, isShieldAbility } from './triggers';
import { takeFromHand, takeUnknown } from './zones';

const running = (game: Game): Running => top(game) as Running;

function note(game: Game, { seat, cause = 'other', face }: Commands['note']): void {
  const effect = addEffect(game, { seat, cause, face });
  const frame = topIs(game, 'break');
  if (cause === 'before-break' && frame) frame.heralded = true;
  if (frame?.step !== 'shield-abilities' || frame.seat !== seat || !isShieldAbility(cause)) return;
  if (cause === 'strike-back' || cause === 'sabaki-z') arrive(game, seat, 'graveyard', takeUnknown(game, seat, 'hand'));
  // With one card there is nothing more to declare and no order to choose.
  const alone = ++frame.declared === 1 && frame.cards === 1;
  if (alone && eligible(game).every(({ id }) => id === effect.id)) startEffect(game, { effect: effect.id });
}

const HANDLERS: Handlers<keyof Commands> = {
  ...CARD_COMMANDS,
  charge(game, { face = {} }) {
    tell(game, 'charged', { who: who(game.active) });
    // It came from the hand, so it has no home to go back to, whatever card was named.
    arrive(game, game.active, 'mana', { ...takeFromHand(game, game.active, face), home: undefined });
    game.charged = true;
  },
  play(game, command) {
    const ownTurn = command.seat === game.active && !command.granted && !command.correction;
    if (ownTurn && game.step !== 'attack') game.step = 'main';
    play(game, command);
  },
  'end-turn'(game, { stops = [] }) {
    tell(game, 'ended-turn', { who: who(game.active) });
    abandon(game);
    begin(game, { ...opening(game), kind: 'turn', stops });
  },
  // Nothing unfinished happens, and no end-of-turn ability triggers (qa 43863, 46393).
  'skip-turn'(game) {
    tell(game, 'skipped-turn', { who: who(game.active) });
    abandon(game);
    const handover = STEPS[game.edition].turn.findIndex(({ id }) => id === 'handover');
    begin(game, { ...opening(game), kind: 'turn' }, handover);
  },
  'extra-turn'(game, { seat }) {
    tell(game, 'extra-turn', { who: who(seat) });
    game.extraTurns.push(seat);
  },
  'silent-skill'(game, { card: id }) {
    const { seat, card } = inPlay(game, id)!;
    addMarker(card, { keyword: 'no-untap', until: 'untap', seat });
    addEffect(game, { seat, cause: 'silent-skill', face: glimpse(card.face) });
    running(game).asking = shouldAsk(game, running(game));
  },

  attack(game, { attacker, target, pace, stops = [] }) {
    const { card } = inPlay(game, attacker)!;
    const victim = inPlay(game, target)?.card;
    tell(game, 'attacked', {
      card: cardName(card.face),
      target: victim ? cardName(victim.face) : who(other(game.active)),
    });
    abandon(game);
    card.tapped = true;
    Object.assign(game, { step: 'attack', pace, last: undefined });
    begin(game, { ...opening(game), kind: 'attack', attacker, target, declared: target, stops });
  },
  aim(game, { target }) {
    const attack = topIs(game, 'attack')!;
    attack.target = attack.declared = target;
    tell(game, 'aimed');
    advance(game, attack);
  },
  next(game) {
    const event = topIs(game, 'event');
    if (event) return endEvent(game, event);
    tell(game, 'passed', { step: message(`passed.${running(game).step}`) });
    advance(game, running(game));
  },
  pace(game, { pace }) {
    tell(game, `pace.${pace}`);
    game.pace = pace;
    for (const frame of game.frames) if (isRunning(frame) && frame.asking) frame.asking = shouldAsk(game, frame);
  },
  'stop-at'(game, { step }) {
    tell(game, 'went-back');
    rootOf(game, game.frames.findLast(isRunning)!).stops.push(step);
  },
  block(game, command) {
    block(game, topIs(game, 'attack')!, command);
    advance(game, running(game));
  },
  'no-blockers'(game) {
    tell(game, 'no-blockers', { who: who(other(game.active)) });
    for (const card of possibleBlockers(game, topIs(game, 'attack')!)) {
      if (!has(card, 'blocker')) card.face = withAbility(card.face, 'not-blocker');
    }
    advance(game, running(game));
  },
  battle(game, { attacker, defender }) {
    const [first, second] = [attacker, defender].map((id) => cardName(inPlay(game, id)!.card.face));
    tell(game, 'battled', { attacker: first!, defender: second! });
    begin(game, newBattle(game, attacker, defender));
  },
  outcome(game, { outcome, instead }) {
    advance(game, Object.assign(topIs(game, 'battle')!, { outcome, instead }));
  },
  'choose-shields'(game, choice) {
    const frame = topIs(game, 'break')!;
    tell(game, 'chose-shields', { n: choice.count });
    if (choice.count !== usualBreak(game, frame)) rememberBreak(game, frame, choice.count);
    chooseShields(game, frame, choice);
    advance(game, frame);
  },
  'one-more-shield'(game) {
    tell(game, 'one-more-shield');
    oneMoreShield(game, topIs(game, 'break')!);
  },
  break(game, { seat, unbroken, ...choice }) {
    tell(game, 'chose-shields', { n: choice.count });
    const frame = { ...newBreak(game, seat), unbroken };
    chooseShields(game, frame, choice);
    begin(game, frame, 1);
  },

  note,
  declare(game, { seat, ability, face }) {
    addEffect(game, { seat, cause: ability, face, card: theAttack(game)?.attacker });
    const { declares } = game.sides[seat];
    if (!declares.includes(ability)) declares.push(ability);
  },
  start: startEffect,
  finish: finishEffect,
  drop(game, { effect }) {
    tell(game, 'dropped', { effect: effectName(game.effects.find(({ id }) => id === effect)!) });
    forget(game, effect);
  },
  event(game, { event }) {
    tell(game, 'event', { event: message(`event.${event}`) });
    game.frames.push({ kind: 'event', id: game.nextId++, event, claims: [] });
  },
  claim(game, { by }) {
    const event = topIs(game, 'event')!;
    const had = event.claims.includes(by);
    event.claims = had ? event.claims.filter((claim) => claim !== by) : [...event.claims, by];
    tell(game, had ? 'unclaimed' : 'claimed', { who: by === 'spell' ? message('claim.spell') : who(by) });
  },
  replace: (game, command) => replace(game, topIs(game, 'event')!, command),

  'catch-up'(game, command) {
    tell(game, 'caught-up');
    catchUp(game, command);
  },
  'set-step'(game, { step }) {
    tell(game, 'set-step', { step: message(`turn.${step}`) });
    abandon(game);
    game.step = step;
    if (step !== 'main' && step !== 'attack' && step !== 'end') game.charged = false;
  },
  'set-turn-player'(game, { seat }) {
    tell(game, 'set-turn-player', { who: who(seat) });
    setTurnPlayer(game, seat);
  },
  options(game, { edition = game.edition, oneAtATime = game.oneAtATime, light = game.light }) {
    tell(game, 'options');
    // The other edition may not have the step that is open.
    if (edition !== game.edition && game.frames.some(isRunning)) abandon(game);
    Object.assign(game, { edition, oneAtATime, light });
  },
  deck(game, { seat, declares }) {
    tell(game, 'deck', { who: who(seat) });
    game.sides[seat].declares = declares;
  },
  win(game, { seat, by }) {
    tell(game, `won.${by}`, { who: who(seat) });
    game.winner = { seat, by };
  },
  'play-on'(game) {
    tell(game, 'played-on');
    game.winner = undefined;
    for (const side of Object.values(game.sides)) if (side.deck.unknown === 0) side.playsOn = true;
  },
};

export function apply(state: State, command: Command): Result<State> {
  const { log, ...next } = changed({ ...state, log: [] } as Game, (game) => {
    if (isTurnAction(command)) tieUp(game);
    (HANDLERS[command.type] as (game: Game, command: Command) => void)(game, command);
    settle(game);
  });
  return { state: next, happened: log };
}
