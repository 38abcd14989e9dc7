import { table } from './table';

const times = (n, ...targets) => Array(n).fill(targets).flat();

/** Every screen and sheet of each game, with the touches that lead to it from the one before. */
function tour(page, game) {
  const { part, card } = table(page);
  const [menu, bar, tool] = [part('.menu'), part('.step-bar'), `#/${game}/battle`];
  const concede = [menu, part('.danger', 1)];
  if (game === 'duel-masters') {
    const answer = (n) => part('.dm-answers .button', n);
    const more = (row, n) => times(n, part('.stepper > :last-child', row));
    return {
      opening: ['charge'],
      warning: ['summon-1', 'end-turn', 'charge', 'summon-1', 'charge'],
      'mana sheet': ['dismiss', 'end-turn', 'p1-mana'],
      'play sheet': ['Escape', part('.dm-any')],
      'effect sheet': ['Escape', part('.dm-actions .outline')],
      selected: ['Escape', card('p1')],
      'card sheet': [part('.dm-tray .tile', -1)],
      'attack abilities': ['Escape', 'p2-shields'],
      block: ['next', 'next'],
      compare: [card('p2'), 'next'],
      powers: [answer(2)],
      'choose shields': ['Escape', 'undo', 'undo', 'next'],
      'trigger strip': ['pace'],
      'trigger resolving': [part('.dm-strip-answers .button', 2)],
      menu: ['effect-done', menu],
      log: [part('button.tile')],
      'catch up': ['Escape', part('.sheet-body > .button:not(.outline)')],
      'full board': [...more(4, 19), ...more(8, 14), ...more(9, 14), ...more(12, 20), 'catch-up-apply'],
      winner: ['undo', ...concede],
    };
  }
  if (game === 'digimon-alpha')
    return {
      opening: [],
      'too many cards': times(4, 'set-digimon'),
      'costs and first speed': ['dismiss', 'set-option', 'next', ...times(3, 'set-digimon'), 'next'],
      'cost sheet': ['over-cost'],
      'the other cost': [13],
      burst: ['next'],
      'speed sheet': ['next', part('.da-above .outline')],
      act: [7, 'speed-5', 'speed-4', 'speed-6', 'speed-5', 'speed-2'],
      'round sheet': ['order'],
      supporters: ['Escape', 'alpha', card('p1', 1)],
      defend: ['alpha-go'],
      commands: [card('p2'), card('p2', 1)],
      'battle type': ['p1-uses'],
      compare: [part('.chips .button', 1), 'next'],
      power: ['p1-power'],
      delete: [5, part('.keypad .button', 10), part('.primary'), 'p2-power', 3, part('.primary'), 'next'],
      'later round': ['next', 'end-round'],
      evolve: [card('p1'), 'next', 'next'],
      'card sheet': ['speed-6', 'edit', card('p1')],
      'options sheet': ['Escape', 'p1-options'],
      'points sheet': ['Escape', 'p2-points'],
      'pile sheet': ['Escape', 'p1-deck'],
      menu: [...times(16, part('.stepper button', 1)), part('.chips .button', 1), menu],
      'catch up': [part('.sheet-body > .button:not(.outline)')],
      'short burst': ['Escape', bar, part('.chips .button', 1), 'set-option', 'next', 'next', 'over-cost', 18],
      discard: ['next', 'end-round'],
      lifespan: ['discard-1'],
      winner: concede,
      'tool: start': [tool, part('.page .chips .button')],
      'tool: defend': ['open-player'],
      'tool: battle': ['defend'],
      'tool: result': ['p2-deleted'],
    };
  const [playCard, chosen] = [part('.md-ordinary .button'), part('.md-actions:not([hidden]) .button', 1)];
  return {
    opening: [],
    board: ['summon-physical', 'summon-magic', 'end-turn', 'summon-physical'],
    chosen: [card('p2')],
    'no battle': [card('p1', 1)],
    'value sheet': ['dismiss', card('p1')],
    answer: [2700, 2600],
    calculate: ['next'],
    'play sheet': [playCard],
    'physical card': ['p1-play-physical'],
    'change sheet': ['do-change'],
    adjust: [100],
    'result sheet': ['pace', part('.md-verdict .button')],
    'last step': ['Escape'],
    'after a battle': ['next'],
    'quick tray': ['summon-physical'],
    'chain of two': ['p2-play-magic', playCard, 'p1-play-magic', part('.md-effects .outline')],
    'target sheet': ['do-remove', part('.chips > :last-child')],
    'damage sheet': ['Escape', 'do-life'],
    'summon sheet': ['Escape', 'do-summon'],
    'character sheet': ['Escape', 'do-barrier', 'next', 'boost-800', card('p2'), chosen],
    'life sheet': ['Escape', 'end-turn', 'p1-life'],
    'hand sheet': ['Escape', 'p1-hand'],
    'deck sheet': ['Escape', 'p1-deck'],
    'abyss sheet': [part('[data-repeat] .button', 1), 'Escape', 'p1-abyss'],
    'phase sheet': ['Escape', bar],
    'catch up': [part('.sheet-body > .button')],
    menu: ['Escape', menu],
    'assumed rules': [part('.sheet-body > .row:not(:first-child) > .button', 1)],
    'direct attack': ['Escape', card('p1')],
    crowd: [part('.md-actions:not([hidden]) .button'), ...times(3, 'summon-physical', 'summon-magic')],
    winner: concede,
    tool: [tool, 'next', 'next', 2700, 2400],
  };
}

/** Goes to each screen of the tour in turn, and calls `look` there. */
export async function takeTour(page, game, look) {
  const { use } = table(page);
  await use(`new-${game}`);
  await page.locator('.table').waitFor();
  for (const [screen, targets] of Object.entries(tour(page, game))) {
    for (const target of targets) {
      if (String(target).startsWith('#')) await page.evaluate((hash) => (location.hash = hash), target);
      else await use(target);
    }
    await look(screen);
  }
}
