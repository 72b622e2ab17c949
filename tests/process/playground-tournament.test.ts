import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/discord/taps.ts';
import { need } from '../support/needs.ts';
import { launch } from '../support/process.ts';

test('one person holds a tournament with bots, and has the clock in sight with the pad on a phone', {
  timeout: 120_000,
}, async (context) => {
  const browser = await chromium.launch({ executablePath: need(context, 'chromium') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await page.goto(await launch({ env: { PLAYGROUND_PORT: '0' } }).says(/http:\/\/127\.0\.0\.1:\d+/));
  await page.getByRole('option', { name: 'Admin' }).waitFor({ state: 'attached' });
  async function tap(...names) {
    for (const name of names) {
      await page.waitForTimeout(DOUBLE_TAP_MS);
      await page.getByRole('button', { name }).last().click();
    }
  }
  await page.getByLabel('Command').fill('/tuft-admin tournament name:Cup start:2001-01-08 20:00');
  await page.keyboard.press('Enter');
  await page.getByText('That was').waitFor();
  await page.getByLabel('Command').fill('/tuft-admin tournament name:Cup');
  await page.keyboard.press('Enter');
  await tap('Join', 'add 7 bots');
  await page.getByText('Players, 8 of 64').first().waitFor();
  await tap('Manage', 'Start now', 'Yes');
  await page.getByRole('link', { name: '🔔' }).click();
  await tap('Ready');
  await page.getByText('Time is up').waitFor();

  const hidden = await page
    .getByRole('article')
    .last()
    .evaluate((article) => {
      const view = article.parentElement.getBoundingClientRect();
      const boxes = [...article.querySelectorAll('img, time, button')].map((part) =>
        part.getBoundingClientRect(),
      );
      return Math.max(0, ...boxes.flatMap(({ top, bottom }) => [view.top - top, bottom - view.bottom]));
    });
  expect(hidden).toBe(0);
  await expect
    .poll(
      async () => {
        const steps = page.locator('button[name^="duel-step"]:enabled');
        await steps.nth(Date.now() % (await steps.count())).click();
        return page.getByRole('img').first().getAttribute('alt');
      },
      { interval: 2 * DOUBLE_TAP_MS, timeout: 30_000 },
    )
    .toMatch(/stepped|waited|wrecked/);
});
