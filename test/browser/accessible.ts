import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** No axe violation in either theme. A theme changes only colours, so the other one is checked for contrast alone. */
export async function accessible(page) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const here = await axe().analyze();
  await page.emulateMedia({ colorScheme: dark ? 'light' : 'dark' });
  const other = await axe().withRules('color-contrast').analyze();
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
  expect(
    [...here.violations, ...other.violations].map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
    page.url(),
  ).toEqual([]);
}
