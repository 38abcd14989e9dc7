import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { accessible } from './accessible';

/** A theme changes only colours, so the dark one is checked for contrast alone. */
export async function accessibleInBothThemes(page) {
  await accessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
  expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
}
