import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { need } from '../support/needs.ts';
import { launch } from '../support/process.ts';
import { EASY } from '../support/world.ts';

async function startPlayground() {
  const bot = launch({ env: { PLAYGROUND_PORT: '0' } });
  return { bot, url: await bot.says(/http:\/\/127\.0\.0\.1:\d+/) };
}

test('with no token it prints the steps to go live and one local address, and uses a database of its own', async () => {
  const { bot } = await startPlayground();
  expect([bot.stdout.includes('Reset Token'), bot.stdout.match(/127\.0\.0\.1|localhost/g).length]).toEqual([
    true,
    1,
  ]);
  expect(readdirSync(join(bot.cwd, 'data')).filter((name) => name.endsWith('.db'))).toEqual([
    'tuft.playground.db',
  ]);
  expect((await bot.kill('SIGINT')).code).toBe(0);
});

test('the playground refuses a foreign Host or Origin, and serves only its own files', async () => {
  const { url } = await startPlayground();
  const status = async (path, headers = {}) =>
    (await once(request(url, { path, headers }).end(), 'response'))[0].resume().statusCode;
  expect([await status('/'), await status('/state', { origin: url })]).toEqual([200, 200]);
  expect([
    await status('/', { host: 'example.test' }),
    await status('/state', { origin: 'http://example.test' }),
  ]).toEqual([403, 403]);
  expect([await status('/../site.js'), await status('/..%2fsite.js')]).toEqual([404, 404]);
});

test('a game is played in Chromium at phone width', { timeout: 90_000 }, async (context) => {
  const executablePath = need(context, 'chromium');
  const { url } = await startPlayground();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 760 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  await page.getByRole('option', { name: 'Admin' }).waitFor({ state: 'attached' });

  const line = page.getByLabel('Command');
  await line.fill('/pl');
  await page.getByRole('button', { name: '/tuft play' }).click();
  await page.getByRole('button', { name: 'board:' }).click();
  await line.pressSequentially(EASY);
  await line.press('Enter');
  await page.getByAltText('Mowers: A1.').waitFor();
  const wait = page.getByRole('button', { name: '⏳' });

  await page.getByLabel('Member').selectOption('Member');
  await wait.click();
  await page.getByText("This is @Admin's game").waitFor();
  await page.getByLabel('Member').selectOption('Admin');
  await page.getByText('Only you can see this').waitFor({ state: 'detached' });

  await wait.click();
  await page.getByAltText('Mowers: B1.').waitFor();
  const place = await wait.boundingBox();
  await wait.click();
  await page.getByText('Tuft stands').waitFor();
  expect(await wait.boundingBox()).toEqual(place);
  expect(await page.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);

  await page.getByLabel('Channel').selectOption('# games');
  await expect.poll(() => page.getByRole('article').count()).toBe(0);
  const drawn = await page.evaluate(`import('/markdown.js').then(({ markdown }) =>
    markdown('**<img src=x>** <b>hi</b>', { members: [], channels: [] })[0].innerHTML)`);
  expect([drawn, errors]).toEqual(['<strong>&lt;img src=x&gt;</strong> &lt;b&gt;hi&lt;/b&gt;', []]);
});
