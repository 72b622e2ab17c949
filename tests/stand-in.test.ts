// The other tests are only as good as the stand-in is strict.
import { describe, expect, onTestFinished, test } from 'vitest';
import { BOT } from '../playground/payloads.ts';
import { startStandIn } from '../playground/stand-in.ts';
import { need } from './support/needs.ts';
import { openApiFaults } from './support/openapi.ts';

const V2 = 1 << 15;
const text = (content) => ({ type: 10, content });
const row = (...buttons) => ({
  type: 1,
  components: buttons.map((more) => ({ type: 2, style: 1, custom_id: 'a', label: 'A', ...more })),
});
const message = (...components) => ({ flags: V2, components });

async function begin() {
  const time = { now: 0 };
  const standIn = await startStandIn(undefined, { short: () => time.now, long: () => time.now });
  onTestFinished(() => standIn.close());
  const exchange = standIn.interact({
    member: { id: '1' },
    channel: { id: '2' },
    command: 'ping',
    options: {},
  });
  const send = async (path, body) => {
    const response = await fetch(`${standIn.api}/v10${path}`, { method: 'POST', body: JSON.stringify(body) });
    return response.ok ? 'ok' : (await response.json()).code;
  };
  return {
    time,
    exchange,
    callback: (type, data) => send(`/interactions/${exchange.id}/${exchange.token}/callback`, { type, data }),
    followUp: (data) => send(`/webhooks/${BOT.id}/${exchange.token}`, data),
  };
}

describe('the stand-in', () => {
  test('refuses a callback after 3 s', async () => {
    const { time, callback } = await begin();
    time.now = 3001;
    expect(await callback(5)).toBe(10062);
  });

  test('takes one callback, and follow-ups from then until 15 minutes are up', async () => {
    const { time, callback, followUp } = await begin();
    const hello = message(text('hello'));
    expect([
      await followUp(hello),
      await callback(7, hello),
      await callback(4, hello),
      await callback(4, hello),
      await followUp(hello),
    ]).toEqual([10015, 50035, 'ok', 40060, 'ok']);
    time.now = 15 * 60_000 + 1;
    expect(await followUp(hello)).toBe(50027);
  });

  test('lets a follow-up after a public deferral only edit it, and notices a ping', async () => {
    const { callback, followUp, exchange } = await begin();
    await callback(5);
    await followUp({ ...message(text('<@1>')), flags: V2 | 64 });
    expect(exchange.written).toMatchObject([{ isPrivate: false, pings: true }]);
  });

  test.each([
    ['content beside components', { ...message(text('a')), content: 'b' }],
    ['the same id twice', message(row({}, {}))],
    ['a long id', message(row({ custom_id: 'a'.repeat(101) }))],
    ['an arrow that is not an emoji', message(row({ emoji: { name: '↗' } }))],
    ['six buttons in a row', message(row(...[...'abcdef'].map((custom_id) => ({ custom_id }))))],
    ['41 components', message(...Array(41).fill(text('a')))],
    ['4001 characters', message(text('a'.repeat(2000)), text('a'.repeat(2001)))],
    [
      'a picture that is not attached',
      message({ type: 12, items: [{ media: { url: 'attachment://a.png' } }] }),
    ],
  ])('refuses %s', async (_, data) => {
    expect(await (await begin()).callback(4, data)).toBe(50035);
  });
});

test("the check against Discord's OpenAPI description can tell a bad request", (context) => {
  const file = need(context, 'openapi');
  const faults = (path, data) =>
    openApiFaults(file, { method: 'POST', path, body: { type: 7, data } }).length;
  const path = '/interactions/1/token/callback';
  expect([
    faults(path, message(row({}))),
    faults(path, message(row({ style: 99 }))),
    faults('/nowhere'),
  ]).toEqual([0, 1, 1]);
});
