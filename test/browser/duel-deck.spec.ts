import { duel } from './duel';
import { expect, test } from './fixtures';

const CARDS = `Name,Cost,Civilization,Power,Type,Text
Ash Scout,1,Fire,1000,Creature,"Whenever this creature attacks, draw a card."
Ember Ox,5,Fire,6000,Creature,Double breaker
Kiln Hound,3,Fire,3000,Creature,
Grave Titan,2,Fire,6000,Evolution Creature,Double breaker
Spark,1,Fire,,Spell,Shield trigger`;

let table;
const card = (name) => table.button(new RegExp(`^\\d ${name}$`));

test.beforeEach(async ({ page, site }) => {
  table = duel(page);
  await page.goto(`${site.url}#/cards`);
  await page
    .getByTestId('card-file')
    .setInputFiles({ name: 'cards.csv', mimeType: 'text/csv', buffer: Buffer.from(CARDS) });
  await expect(page.getByTestId('card-count')).toHaveAttribute('data-count', '5');
  await page.goto(`${site.url}#/decks`);
  await page.getByTestId('deck-text').fill('Forge\n8 Ash Scout\n8 Ember Ox\n8 Kiln Hound\n8 Grave Titan\n8 Spark');
  await table.touch(table.button('Save'));
  await expect(table.button('Saved')).toBeVisible();
  await page.goto(`${site.url}#/`);
  await table.touch('new-duel-masters', table.button('Menu'), table.button('Quick'));
  await page.getByRole('combobox', { name: 'Deck: Player 1' }).selectOption({ label: 'Forge' });
  await expect(page.getByRole('option', { name: 'Forge (in use)' })).toBeAttached();
  await table.touch(table.button('Close'), 'charge', card('Ember Ox'), 'summon-1');
});

test('with a deck, charging, summoning and casting take 2 touches each, and a game is won', async ({ page }) => {
  const offered = page.getByRole('dialog').locator('.grid button');
  await expect(offered).toHaveText(['1 Ash Scout', '2 Grave Titan', '3 Kiln Hound', '5 Ember Ox']);
  await table.touch(card('Ash Scout'), 'end-turn', 'end-turn', table.button('Cast'), card('Spark'));
  await table.has('p1-graveyard', 1);

  await table.touch(table.creature('p1'), 'p2-shields');
  await expect(table.effect(2)).toContainText('Ash Scout');
  await table.touch('next', 'effect-done', 'end-turn', 'end-turn', 'charge', card('Kiln Hound'));
  await table.touch(table.creature('p1'), table.button('Evolve'), card('Grave Titan'));
  for (const left of [2, 0]) {
    await table.touch(table.creature('p1'), 'p2-shields');
    await table.has('p2-shields', left);
    await table.touch('end-turn', 'end-turn');
  }
  await table.touch(table.creature('p1'), 'p2-shields', 'next');
  await expect(page.getByTestId('winner')).toHaveAttribute('data-player', 'p1');
});

test('an evolution from the deck asks for its base, which need not be in the battle zone', async () => {
  await table.touch(card('Ash Scout'), 'end-turn', 'charge', 'summon-1', 'end-turn', 'charge', card('Spark'));
  await table.touch('summon-2', card('Grave Titan'), table.creature('p2'), table.button('No base here'));
  await table.has('p1-battle', 2);
  await table.touch('undo', 'summon-2', card('Grave Titan'), table.creature('p1'));
  await table.has('p1-battle', 1);
  await expect(table.creature('p1')).toHaveAccessibleName(/Grave Titan.*1 under it/);
});
