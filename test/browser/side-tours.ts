// The screens and sheets that a plain game does not pass through. Each tour calls `look` wherever it stops.
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { expect, offlineReady, saved, serve } from './fixtures';
import { importText, inStore, startAndCharge, visit } from './stored';
import { table } from './table';

/** What a player would type, as long as real names get. */
const TYPED = {
  en: {
    cards: ['Tide Clerk', 'Emberhorn Ox, Sovereign of the Everburning Steppe', 'Sudden Gust', 'Grave Titan', 'Yak'],
    text: 'This creature can’t attack.\nYou may discard a card. If you do, draw 2 cards, and then tap one of your opponent’s creatures.',
    players: ['Maximiliana Featherstone', 'Bartholomew'],
    deck: 'Rapids and embers, second version',
  },
  ja: {
    cards: ['潮の書記官', '燎原の覇王エンバーホーン・オックス・ドラゴン', 'サドン・ガスト', '墓場の巨人', 'ヤク'],
    text: 'このクリーチャーは攻撃できない。\n自分の手札を1枚捨ててもよい。そうしたら、カードを2枚引き、相手のクリーチャーを1体タップする。',
    players: ['勅使河原しょうたろう', 'ミミちゃん'],
    deck: '水火ミッドレンジ（大会用・改）',
  },
  'zh-TW': {
    cards: ['潮汐書記官', '燎原霸王 餘燼之角公牛・永燃草原的支配者', '突如其來的強風', '墓地巨人', '犛牛'],
    text: '不能攻擊。\n可以捨棄1張手牌。如果這麼做，抽2張牌，並橫置對手的1隻生物。',
    players: ['歐陽家的小明同學', '阿華'],
    deck: '水火中速（比賽用第二版）',
  },
};

/** Headings, then the cells that follow each name. */
const LISTS = {
  'duel-masters': [
    'Name,Cost,Civilization,Power,Type,Text',
    '2,Water,2000,Creature,Blocker',
    '12,Fire/Nature/Darkness,17000,Creature,"Triple breaker\nWhenever this creature attacks, draw a card."',
    '3,Nature,,Spell,Shield trigger',
    '5,Darkness,6000,Evolution Creature,Double breaker',
    '1,Light,lots,Creature,',
  ],
  'digimon-alpha': ['Name,Level,Speed,HP,Type', 'III,4,600,A', 'VI,10,2400,B', 'Option,,,', 'IV,5,900,C', 'III,,,B'],
  'mind-duel': [
    'Name,Type,Attack,Mind',
    'Physical,2700,800',
    'Physical,12000,2500',
    'Magic,,',
    'Magic,1800,400',
    'Magic,900,',
  ],
};

const upload = (page, name, text) =>
  page.getByTestId('card-file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

/** `stop` makes the touches, waits for what they bring, and looks at it with every fold open. */
function guide(page, look) {
  const { use, part, card } = table(page);
  async function stop(screen, targets, shows = 'dialog[open]') {
    await use(...targets);
    await page.locator(shows).last().waitFor();
    const folds = part('details:not([open]) > summary');
    while (await folds.count()) await use(folds);
    await look(screen);
  }
  return { use, part, card, stop };
}

/** From a card list, by way of a deck, to that deck's cards at the table. */
const cardsOf = (game) => async (page, look, typed) => {
  const { use, part, card, stop } = guide(page, look);
  const [headings, ...cells] = LISTS[game];
  const rows = typed.cards.map((name, at) => `"${name}",${cells[at]}`);
  const [first, long, third, ...others] = typed.cards;
  // What is the same in every game is seen once.
  const once = game === 'duel-masters';

  await visit(page, `cards?game=${game}`);
  if (once) {
    await use(part('[aria-expanded]'));
    await upload(page, 'cards_from_the_shop_2026_final.csv', 'Name,Cost\nElk,1\n"Emu,2');
    await stop('import refused', [], '[role=alert]');
    await use(part('[aria-expanded]'));
  }
  await upload(page, 'cards.csv', [headings, ...rows, rows[0], `,${cells[0]}`].join('\n'));
  await stop('imported', [], '.cards-details');
  await page.getByRole('searchbox').fill(long.slice(0, 2));
  await stop('card editor', [part('.cards-row')]);
  if (once) {
    await part('input').fill(first);
    await stop('name taken', [part('fieldset:last-of-type .button', -1), part('.primary')], 'dialog [role=alert]');
    await part('input').fill(long);
    await stop('search results', [part('.primary')], 'body:not(:has(dialog))');
    await stop('own card', [part('.cards-row')]);
    await stop('remove cards', ['Escape', part('.danger')]);
  }
  await use('Escape');

  await visit(page, `decks?game=${game}`);
  const list = [first, long, third, ...others].map((name, at) => `${at ? 4 : 25} ${name}`);
  await page
    .getByTestId('deck-text')
    .fill([typed.deck, ...list, `${third} ${others[0]}?`, `2 ${third.slice(0, -1)}x`].join('\n'));
  if (once) {
    await use(part('.cards-verdict .button'));
    await part('textarea').fill(`${others[0]}\nBanned\n${long}\nNot together\n${first} + ${third}`);
    await stop('restricted list', []);
    await use(part('.primary'));
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  await stop('deck', [part('.primary')], '.danger');

  await visit(page, '');
  await use(`new-${game}`, part('.menu'));
  await part('select').selectOption({ label: typed.deck });
  await stop('deck choice', [], 'select:has([value="in use"])');
  const toOffer = {
    'duel-masters': ['charge'],
    'digimon-alpha': ['set-digimon', 'next', 'next'],
    'mind-duel': ['summon-physical'],
  };
  await use('Escape', ...toOffer[game]);
  if (game === 'digimon-alpha') await stop('speed or deck', [], '[data-testid=from-deck]');
  await stop('deck offer', game === 'digimon-alpha' ? ['from-deck'] : []);
  const pick = (name) => page.locator('.deck-offer .button', { hasText: name });
  await use(pick(long));
  if (once) await use('summon-1', pick(long), 'allow');
  await stop('named card', [], 'body:not(:has(dialog))');
  const toSheet = {
    'duel-masters': [card('p1'), part('.dm-tray .tile', -1)],
    'digimon-alpha': ['edit', card('p1')],
    'mind-duel': [card('p1'), part('.md-actions:not([hidden]) .button', 1)],
  };
  if (once) await use('end-turn', 'end-turn');
  await use(...toSheet[game]);
  await part('input').fill(third.slice(0, 1));
  await stop('suggested names', [], 'dialog .field > .outline');
};

async function duelSheets(page, look) {
  const { use, part, card, stop } = guide(page, look);
  const turn = ['charge', 'summon-1', 'end-turn', 'end-turn'];
  const last = (selector) => part(selector, -1);
  const marker = [card('p1'), part('.dm-tray .tile', -2)];
  await use('new-duel-masters', ...turn, ...turn);
  await stop('step sheet', [part('.step-bar')]);
  await stop('rule over a sheet', [part('.rule-link')], 'dialog article');
  await page.locator('dialog:has(article) .sheet-head .button').dispatchEvent('click');
  await stop('card choice', ['Escape', 'p2-shields', part('fieldset .button')]);
  await stop('face editor', [part('.sheet-body > .chips .button')]);
  await stop('power keypad', [last('.dm-fold > .stack > .chips .button'), part('.sheet-body > .row .button')]);
  await use('Escape', 'Escape', ...marker, part('.dm-numbers .button'));
  await stop('marker sheet', marker);
  await use('Escape', 'p2-shields', 'pace');
  await stop('shield picker', [part('.dm-answers .button:not(.unlikely)', -1), part('fieldset .button')]);
  await stop('rule over the table', ['Escape', part('.current .rule-link')], 'dialog article');
  await stop('replacement', ['Escape', last('.dm-answers .button')], '.dm-event');
  await stop('two replacements', [part('.dm-event .button'), part('.dm-event .button', 1)], '.dm-verdict');
  await stop('replaced', [part('.dm-answers .button')], '.dm-verdict');

  await visit(page, 'order');
  await stop('an effect says', [part('.dm-tool .ordinary .outline')]);
  await stop('replaced spell', [part('.dm-fold .button', 5), part('.dm-event .button')], '.dm-verdict');
  await stop('share', [part('.page-head button.square')], 'dialog input');
  await use('Escape');
  await visit(page, 'order?shared=cut');
  await stop('link cut short', [], '[role=alert]');
}

async function reader(page, look, typed) {
  const { use, part, stop } = guide(page, look);
  await visit(page, 'reader');
  await stop('nothing pasted', [part('.page > .primary'), part('.sheet-foot .primary')], 'dialog [role=alert]');
  await part('textarea').fill(typed.text);
  await stop('which ability', [part('.primary')], '.reader-column');
  await stop('clauses', [part('.reader-column .button', -1)], '[data-testid=clause]');
  await stop('clause sheet', [part('.reader-head .square', 1)]);
  await use('Escape');
  await visit(page, 'reader?try=qa-43292');
  await stop('can or cannot', [], '[data-testid=reader-can]');
}

async function pastGames(page, look, typed) {
  const { use, part, stop } = guide(page, look);
  const played = readFileSync(new URL('backup-v1-played.json', import.meta.url), 'utf8');
  await use('new-duel-masters', 'charge', part('.menu'));
  for (const [at, name] of typed.players.entries()) await part('fieldset input', at).fill(name);
  await stop('names and clock', [page.getByRole('button', { name: '40', exact: true })]);
  await stop('clock running', ['Escape'], '.round-clock');
  await stop('series', [part('.menu'), part('.danger', 1)], '[data-testid=series]');
  await saved(page);

  await importText(page, played.slice(0, -30));
  await stop('backup refused', [], '.past-outcome:not(:empty)');
  await inStore(page, 'matches', 'put', { id: 'future', format: 2, touchedAt: 8e15 });
  await importText(page, played);
  await stop('backup imported', [], '.past-kinds');
  await stop('past game', [page.getByTestId('past-game').filter({ hasText: typed.players[0] }).getByRole('button')]);
  await stop('deleted', [part('.danger')], '.past-deleted');
  for (const { record } of JSON.parse(played).games) {
    await visit(page, 'games');
    await page.locator('.past-games').waitFor();
    await visit(page, `games/${record.id}`);
    await page.getByRole('slider').fill(`${record.cursor}`);
    await stop(`replay of ${record.game}`, [], '.past-board .table');
    await expect(page.locator('.card-field:visible')).toHaveCount(2);
    await expect(page.locator('.past-board .button:visible')).toHaveCount(0);
  }
}

async function faults(page, look, _, folder) {
  const { use, part, stop } = guide(page, look);
  cpSync('dist', folder, { recursive: true });
  const site = await serve(folder);
  await page.goto(site.url);
  await offlineReady(page);
  const id = await startAndCharge(page);
  await use('end-turn');
  await saved(page);
  await visit(page, '');
  appendFileSync(`${folder}/sw.js`, '\n// A later version.');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await stop('update', [], '[data-testid=update]');
  await inStore(page, 'touches', 'put', { happened: [], state: { ruined: true } }, [id, 2]);
  await page.goto(site.url);
  await stop('recovery and update', [], 'main:has([data-testid=export]) [data-testid=update]');

  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await visit(page, '');
  await page.reload();
  await stop('not saving', ['new-duel-masters', 'charge'], '.save-notice [data-testid=export]');
  await stop('partial export', ['export']);
  await use('Escape', part('.menu'), page.getByRole('button', { name: '40', exact: true }));
  await stop('not saving, with a clock', ['Escape'], '.round-clock');
  await visit(page, 'games');
  await stop('no storage', [], '.page > [role=alert]');
  site.stop();
}

export const SIDE_TOURS = {
  ...Object.fromEntries(Object.keys(LISTS).map((game) => [`cards and decks of ${game}`, cardsOf(game)])),
  'the rarer sheets of Duel Masters': duelSheets,
  'the effect reader': reader,
  'past games and backups': pastGames,
  'faults and updates': faults,
};

/** `folder` is an empty place for files. */
export async function takeSideTour(page, name, locale, folder, look) {
  // Phones can share, and then have a button more.
  await page.addInitScript(() => (navigator.share = async () => {}));
  await page.reload();
  await SIDE_TOURS[name](page, look, TYPED[locale], folder);
}
