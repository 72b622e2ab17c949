import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/discord/taps.ts';
import { need } from '../support/needs.ts';
import { launch } from '../support/process.ts';

/** A command, and the starts of the ids of the buttons to press after it. */
const SCREENS = [
  ['play private:true', 'ask', 'do'],
  ['play mode:quarry', 'act'],
  ['play mode:campaign private:true', 'more'],
  ['play size:26 players:vote'],
  ['daily', 'act'],
  ['gardens', 'level', 'act'],
  ['challenge', 'challenge', 'act'],
  ['duel bot:easy', 'duel-step'],
  ['puzzle', 'ask', 'do'],
  ['workshop'],
];

test('board, strip and buttons fit 375×667 together, in every mode', {
  timeout: 120_000,
}, async (context) => {
  const browser = await chromium.launch({ executablePath: need(context, 'chromium') });
  onTestFinished(() => browser.close());
  const url = await launch({ env: { PLAYGROUND_PORT: '0' } }).says(/http:\/\/127\.0\.0\.1:\d+/);
  const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await page.goto(url);
  await page.getByRole('option', { name: 'Admin' }).waitFor({ state: 'attached' });
  const message = page.getByRole('article').last();
  const hidden = {};

  async function measure(screen, deed) {
    const before = await page.locator('main').innerHTML();
    await deed();
    await expect.poll(() => page.locator('main').innerHTML()).not.toBe(before);
    await page.waitForTimeout(DOUBLE_TAP_MS);
    if ((await message.locator('img').count()) === 0) return;
    hidden[screen] = await message.evaluate((article) => {
      const view = article.parentElement.getBoundingClientRect();
      const boxes = [...article.querySelectorAll('img, button, select')].map((part) =>
        part.getBoundingClientRect(),
      );
      return Math.max(0, ...boxes.flatMap(({ top, bottom }) => [view.top - top, bottom - view.bottom]));
    });
  }

  for (const [index, [command, ...buttons]] of SCREENS.entries()) {
    await page.getByLabel('Channel').selectOption(index === 3 ? '# games' : '# general');
    await page.getByLabel('Command').fill(`/tuft ${command}`);
    await measure(command, () => page.keyboard.press('Enter'));
    for (const [depth, id] of buttons.entries()) {
      const candidates = message.locator(`button[name^="${id}:"]:enabled`);
      await measure(`${command} ${buttons.slice(0, depth + 1)}`, () =>
        candidates[id === 'ask' ? 'last' : 'first']().click(),
      );
    }
  }
  expect(Object.keys(hidden)).toHaveLength(20);
  expect(Object.entries(hidden).filter(([, pixels]) => pixels > 0)).toEqual([]);
});
