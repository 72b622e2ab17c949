import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { rowLines } from '../../src/core/ui/rows.ts';
import { DOUBLE_TAP_MS } from '../../src/discord/taps.ts';
import { need } from '../support/needs.ts';
import { launch } from '../support/process.ts';
import { registry } from '../support/registry.ts';
import { winsRow } from '../support/seed.ts';
import { languages, say } from '../support/words.ts';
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
  await page.getByText("This is @Admin's game").waitFor({ state: 'detached' });

  await wait.click();
  await page.getByAltText('Mowers: B1.').waitFor();
  const place = await wait.boundingBox();
  expect(Math.min(place.width, place.height)).toBeGreaterThanOrEqual(44);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await wait.click();
  await page.getByText('Tuft stands').waitFor();
  const under = await page.evaluate(`document.elementFromPoint(${place.x + 20}, ${place.y + 20}).tagName`);
  expect([under, await wait.count()]).toEqual(['IMG', 0]);
  expect(await page.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);

  await page.getByLabel('Channel').selectOption('# games');
  await expect.poll(() => page.getByRole('article').count()).toBe(0);
  const drawn = await page.evaluate(`import('/markdown.js').then(({ markdown }) =>
    markdown('**<img src=x>** <b>hi</b>', { members: [], channels: [] })[0].innerHTML)`);
  expect([drawn, errors]).toEqual(['<strong>&lt;img src=x&gt;</strong> &lt;b&gt;hi&lt;/b&gt;', []]);
});

test("the page keeps its place through a reload and another's move, and its command line forgives", {
  timeout: 90_000,
}, async (context) => {
  const browser = await chromium.launch({ executablePath: need(context, 'chromium') });
  onTestFinished(() => browser.close());
  const { url, bot } = await startPlayground();
  async function visit(member, channel) {
    const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
    await page.goto(url);
    await page.getByLabel('Member').selectOption(member);
    await page.getByLabel('Channel').selectOption(channel);
    const send = (line) =>
      page
        .getByLabel('Command')
        .fill(line)
        .then(() => page.getByLabel('Command').press('Enter'));
    return Object.assign(page, { send });
  }
  const [one, two] = [await visit('Member', 'Direct message'), await visit('Newcomer', 'Direct message')];
  for (const page of [one, two]) {
    await page.send(' /Tuft  PLAY  Size:9,  MODE:Quarry');
    await page.getByAltText('9×9').waitFor();
  }
  await one.reload();
  await one.getByText('Member used /tuft play').waitFor();
  expect(await one.getByAltText('9×9').count()).toBe(1);

  for (const page of [one, two]) await page.getByLabel('Channel').selectOption('# games');
  await one.send('/tuft play size:26 players:everyone');
  await one.getByAltText('26×26').waitFor();
  await one.getByRole('button', { name: 'Help' }).focus();
  await one.locator('main').evaluate((main) => main.scrollTo(0, 40));
  await two.locator('button.pad.style-2:enabled').first().click();
  await one.getByAltText('Turn 1').waitFor();
  expect(
    await one.evaluate("[document.activeElement.textContent, document.querySelector('main').scrollTop]"),
  ).toEqual(['Help', 40]);

  const line = one.getByLabel('Command');
  await line.fill('/tuft');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await line.press(key);
  expect(await line.inputValue()).toBe('/tuft gardens ');
  await line.fill('/tu');
  await line.press('Escape');
  expect(await one.locator('#suggestions button').count()).toBe(0);

  await bot.kill();
  await one.send('/tuft help');
  await one.getByText('did not answer').waitFor();
  expect(await line.inputValue()).toBe('/tuft help');
});

test('two members duel in a group, one in German, and the longest rows of a leaderboard stay on the screen', {
  timeout: 90_000,
}, async (context) => {
  const browser = await chromium.launch({ executablePath: need(context, 'chromium') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 760 } });
  await page.goto((await startPlayground()).url);
  const send = (line) =>
    page
      .getByLabel('Command')
      .fill(line)
      .then(() => page.getByLabel('Command').press('Enter'));

  await page.getByLabel('Channel').selectOption('Group DM');
  await send('/tuft duel member:Member');
  await page.getByText('invites @Member').waitFor();
  await page.getByLabel('Member').selectOption('Member');
  await page.getByLabel('Language').selectOption('de');
  await page.getByRole('button', { name: 'Accept' }).click();
  await page.getByText('Round 1, first to 2').waitFor();
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.getByRole('button', { name: 'Help' }).click();
  await page.getByText(languages.sayIn('de')('duel-help.clock', { minutes: 2, times: 3 })).waitFor();

  await page.getByLabel('Channel').selectOption('# general');
  await page.getByLabel('Language').selectOption('en-GB');
  await send('/tuft leaderboard');
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.getByLabel('Mode').selectOption('Duels');
  await page.getByText('Duels · All time').waitFor();

  const names = [
    'W'.repeat(32),
    'Christopher Oberon-Hogarth',
    'ABCDEFGHOQRSUVXYZ',
    'Щ'.repeat(32),
    '芝'.repeat(32),
    '**_`<@1>`_**',
  ];
  const standings = [
    winsRow(123, 456),
    { kind: 'duel', mu: 45, sigma: 2, wins: 45, losses: 23, draws: 10 },
    { kind: 'puzzles', solved: 120, misses: 99, overPar: 100 },
  ];
  const rows = standings.flatMap((standing) =>
    names.map((name) => ({
      rank: 100,
      member: '1',
      name,
      standing,
      type: registry.standings.get(standing.kind),
    })),
  );
  const lines = await page.evaluate(`import('/markdown.js').then(({ markdown }) => {
    const text = document.querySelector('article .text');
    text.replaceChildren(...markdown(${JSON.stringify(rowLines(say, rows, 'rating'))}, { members: [], channels: [], roles: [] }));
    return [...text.querySelectorAll('p')].map((row) => [row.textContent, row.scrollWidth - row.clientWidth]);
  })`);
  expect(lines.filter(([, overflow]) => overflow > 0)).toEqual([]);
  expect(lines[1][0]).toContain(names[1]);
  expect(lines[5][0]).toContain('**_`<@1>`_**');
});
