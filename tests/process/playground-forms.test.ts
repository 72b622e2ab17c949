import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../commands/features.ts';
import { startSite } from '../../dist/playground/site.js';
import { DOUBLE_TAP_MS } from '../../src/discord/taps.ts';
import { guestbookFeature } from '../support/guestbook/index.ts';
import { need } from '../support/needs.ts';
import { startWorld } from '../support/world.ts';

test('the page has autocomplete, menus of members and of several picks, and modals', {
  timeout: 90_000,
}, async (context) => {
  const browser = await chromium.launch({ executablePath: need(context, 'chromium') });
  onTestFinished(() => browser.close());
  const { standIn } = await startWorld({ features: [...FEATURES, guestbookFeature] });
  const site = await startSite(standIn, 'Last Tuft', 0);
  onTestFinished(site.close);
  const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`http://${site.host}`);
  await page.locator('#member option').first().waitFor({ state: 'attached' });

  await page.getByLabel('Command').fill('/tuft guestbook like:guest 2');
  await page.getByRole('button', { name: 'guest 21' }).click();
  await page.getByRole('button', { name: 'Send' }).click();
  await page.getByText('Like guest 21').waitFor();

  await page.getByLabel('Flowers').selectOption(['daisy', 'thistle']);
  await page.getByRole('button', { name: 'Done' }).first().click();
  await page.getByText('Picked daisy and thistle').waitFor();
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.getByLabel('Role').selectOption('Champion');
  await page.getByText('Plain: true').waitFor();
  await page.waitForTimeout(DOUBLE_TAP_MS);

  await page.getByRole('button', { name: 'Sign' }).click();
  await page.locator('[name=name]').fill('Annie');
  await page.locator('[name=verse]').fill('Roses');
  const [, companion] = await page.locator('#member option').allTextContents();
  await page.locator('[name=companion]').selectOption(companion);
  expect((await page.getByRole('dialog').boundingBox()).width).toBeLessThan(375);
  await page.getByRole('button', { name: 'Submit' }).click();
  await page.getByText(`Annie came with ${companion}: Roses`).waitFor();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(errors).toEqual([]);
});
