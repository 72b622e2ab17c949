import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FEATURES } from '../../commands/features.ts';
import { filesOf, loadCatalogue } from '../../src/core/ui/catalogue.ts';
import { dayName } from '../../src/core/ui/format.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { ROOT } from '../support/process.ts';
import { textsIn, tour } from '../support/tour.ts';
import { say, sourceOf } from '../support/words.ts';
import { startWorld } from '../support/world.ts';

const SOURCE = sourceOf('en');

/** Every letter of the catalogue becomes a Greek one, as do its dates. So a Latin word has come another way. */
const greek = () =>
  loadCatalogue(filesOf('en', FEATURES), 'el', {
    transform: (text) =>
      text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x3b1 + (letter.charCodeAt(0) % 16))),
  });

/** Members, squares, board codes, links, time zones and the names of options are the same in every language. */
const strayWords = (text) =>
  text
    .replace(/```.*?```|`[^`]*`|member\d+|<t:\d+:\w>|<https:[^>]+>|UTC|@ \S+, m \S+, r |\b[A-Z]\d*\b/gs, '')
    .match(/[a-z]+/gi) ?? [];

test('every text of every view comes from the catalogue, the pictures included', {
  timeout: 120_000,
}, async () => {
  const [pseudo, said] = [greek(), new Set()];
  const world = await startWorld({
    say: (id, variables) => said.add(id.split('.')[0]) && pseudo(id, variables),
  });
  const draw = vi.spyOn(Renderer.prototype, 'draw');
  await tour(world);
  await world.housekeep();
  vi.spyOn(SqliteAdapter.prototype, 'getMany').mockRejectedValueOnce(new Error('I/O error'));
  await world.ann.run('stats');

  const texts = [
    ...world.requests.flatMap(({ body }) => textsIn(body)),
    ...draw.mock.calls.flatMap(([{ counter, message, detail }]) => [counter, message, detail]),
  ];
  expect(texts.filter((text) => strayWords(text).length > 0)).toEqual([]);
  expect(world.logs.filter((line) => line.includes('A request failed'))).toHaveLength(1);
  const messages = SOURCE.match(/^[\w-]+(?= =)/gm);
  expect(
    messages.filter((id) => !said.has(id)),
    'messages that the tour never reached',
  ).toEqual([]);
  expect(world.standIn.messages.size).toBeGreaterThan(40);
  for (const { files } of world.standIn.messages.values())
    for (const { name } of files) expect(name).toMatch(/^[a-z-]+[\d-]+\.(png|gif|csv)$/);
});

test('every text that the code names is in the catalogue', () => {
  const code = ['src/core', 'src/features', 'commands'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFileSync(join(ROOT, folder, file), 'utf8')),
  );
  const ids = code
    .join()
    .match(/(?<=')[a-z-]+\.[a-z-]+(?=')/g)
    .filter((id) => !['discord.js', 'en.ftl'].includes(id));
  const anything = new Proxy({}, { get: () => 1, getOwnPropertyDescriptor: () => ({ configurable: true }) });
  expect(ids.length).toBeGreaterThan(100);
  for (const id of ids) expect(say(id, anything), id).not.toBe('');
});

test('counts have their plurals, and a day is the same in every time zone', () => {
  expect([1, 2, 1234].map((left) => say('strip.left', { left }))).toEqual([
    '1 mower left',
    '2 mowers left',
    '1,234 mowers left',
  ]);
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  onTestFinished(vi.unstubAllEnvs);
  expect(dayName(loadCatalogue(filesOf('en', FEATURES), 'en-GB'), '2026-12-25')).toMatch(/^Fri,? 25 Dec$/);
});
