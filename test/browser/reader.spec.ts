import { accessible } from './accessible';
import { expect, test, touch } from './fixtures';

const press = (page, name, within = page) => touch(page, within.getByRole('button', { name, exact: true }));
const clause = (page, at) => page.getByTestId('clause').nth(at);
const result = (page) => page.getByTestId('reader-result');

test('an effect built without typing survives a reload, and can be undone', async ({ page, site }) => {
  await page.goto(`${site.url}#/reader`);
  for (const name of ['May', 'If you do', 'Then'])
    await press(page, name, page.getByRole('group', { name: 'Add a clause' }));
  await expect(result(page)).toHaveText('A (optional) → B? → C?');
  await press(page, 'Tried, but stopped', clause(page, 0));
  await expect(result(page)).toHaveText('B → C');
  await press(page, 'Declined', clause(page, 0));
  await expect(clause(page, 2)).toContainText('qa 47060');
  await accessible(page);
  await page.reload();
  await expect(result(page)).toHaveText('Nothing');
  await touch(page, 'undo');
  await expect(result(page)).toHaveText('B → C');
  await press(page, 'Declined', clause(page, 1));
  await expect(page.getByTestId('rule-warning')).toContainText('must be done');
});

test('a card’s text opens from an address; the player picks an ability and corrects it', async ({ page, site }) => {
  const text = 'ブロッカー\n<b>跳ぶ</b>。\n1枚捨ててもよい。そうしたら、2枚引く。';
  await page.goto(`${site.url}#/reader?text=${encodeURIComponent(text)}`);
  await expect(page.getByRole('button', { name: '<b>跳ぶ</b>。' })).toBeVisible();
  await touch(page, page.getByRole('button', { name: /そうしたら/ }));
  await press(page, 'Declined', clause(page, 0));
  await expect(result(page)).toHaveText('Nothing');
  await press(page, 'Edit clause B');
  await press(page, 'Then', page.getByRole('dialog'));
  await accessible(page);
  await page.getByRole('textbox').fill('その後、2枚引く。');
  await page.goBack();
  await expect(clause(page, 1)).toContainText('その後、2枚引く。');
  await page.reload();
  await expect(result(page)).toHaveText('B');
});

test('text that cannot be read is refused with its cause, and nothing is lost', async ({ page, site }) => {
  await page.goto(`${site.url}#/reader?try=constructor`);
  await expect(page.getByRole('alert')).toContainText('no example');
  await page.goto(`${site.url}#/reader?try=qa-44318`);
  await expect(result(page)).toHaveText('B');
  await press(page, 'Paste card text');
  await page.getByRole('textbox').fill('x'.repeat(4001));
  await press(page, 'Read it');
  await expect(page.getByRole('alert')).toContainText('over 4000 characters');
  await expect(result(page)).toHaveText('B');
  await page.getByRole('textbox').fill('抽1張牌。然後，可以捨棄1張。');
  await press(page, 'Read it');
  await expect(result(page)).toHaveText('A → B (optional)');
});

test('"cannot" beats "can" until it is ignored', async ({ page, site }) => {
  await page.goto(`${site.url}#/reader?try=qa-43292`);
  await expect(page.getByTestId('reader-can')).toContainText('It cannot');
  await touch(page, page.getByRole('button', { name: /ignores/ }));
  await expect(page.getByTestId('reader-can')).toContainText('has no force');
  await accessible(page);
});
