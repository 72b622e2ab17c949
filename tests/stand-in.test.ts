// The other tests are only as good as the stand-in is strict.
import { describe, expect, onTestFinished, test } from 'vitest';
import { BOT } from '../playground/backstage.ts';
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

async function begin(channel = { id: '2' }) {
  const time = { now: 0 };
  const standIn = await startStandIn(undefined, { short: () => time.now, long: () => time.now });
  onTestFinished(() => standIn.close());
  const exchange = standIn.interact({
    member: { id: '1' },
    channel,
    command: 'ping',
    options: {},
  });
  const send = async (path, body) => {
    const response = await fetch(`${standIn.api}/v10${path}`, { method: 'POST', body: JSON.stringify(body) });
    return response.ok ? 'ok' : (await response.json()).code;
  };
  return {
    time,
    standIn,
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

describe("the stand-in's routes for a bot", () => {
  async function asBot(channel = {}) {
    const { time, standIn, callback, followUp } = await begin({ id: '2', ...channel });
    const send = async (method, path, body) => {
      const headers = { authorization: `Bot ${standIn.token}` };
      const response = await fetch(`${standIn.api}/v10${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      return { status: response.status, ...(response.status !== 204 && (await response.json())) };
    };
    return {
      time,
      standIn,
      callback,
      followUp,
      send,
      post: (more) => send('POST', '/channels/2/messages', { ...message(text('a')), ...more }),
    };
  }

  test.each([
    [{ denies: 'view' }, 50001],
    [{ denies: 'send' }, 50013],
    [{ isUserInstall: true }, 50001],
    [{ id: '3' }, 10003],
  ])('refuse a post where the channel is %j', async (channel, code) => {
    expect((await (await asBot(channel)).post()).code).toBe(code);
  });

  test('honour a nonce of 25 characters, for minutes only', async () => {
    const { time, post } = await asBot();
    const once = () => post({ nonce: 'n', enforce_nonce: true });
    const [first, second] = [await once(), await once()];
    time.now = 5 * 60_000;
    expect([
      second.id === first.id,
      (await once()).id === first.id,
      (await post({ nonce: 'n'.repeat(26) })).code,
    ]).toEqual([true, false, 50035]);
  });

  test('take five edits in five seconds, and none of a private message', async () => {
    const { standIn, post, send, callback } = await asBot();
    const edit = (id) => send('PATCH', `/channels/2/messages/${id}`, message(text('b')));
    await callback(4, { ...message(text('a')), flags: V2 | 64 });
    expect((await edit([...standIn.messages.keys()][0])).code).toBe(10008);
    const { id } = await post();
    const statuses = [];
    while (statuses.length < 6) statuses.push((await edit(id)).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });

  test("give only a role below the bot's own, to a member", async () => {
    const { standIn, send } = await asBot();
    const [below, own] = standIn.stage.roles;
    const give = async (member, role) =>
      (await send('PUT', `/guilds/9/members/${member}/roles/${role}`)).code;
    expect([
      await give(1, below.id),
      await give(1, own.id),
      await give(7, below.id),
      await give(1, 7),
    ]).toEqual([undefined, 50013, 10007, 10011]);
  });

  test('take five follow-ups from an app that only a user has installed', async () => {
    const { callback, followUp } = await asBot({ isUserInstall: true });
    await callback(4, message(text('a')));
    const answers = [];
    while (answers.length < 6) answers.push(await followUp(message(text('a'))));
    expect(answers).toEqual([...Array(5).fill('ok'), 40094]);
  });
});
