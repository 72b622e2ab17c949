import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { INVALID_BODY } from '../../playground/limits.ts';
import { startStandIn } from '../../playground/stand-in.ts';
import { ARROWS } from '../../src/core/ui/format.ts';
import { DOUBLE_TAP_MS } from '../../src/discord/taps.ts';
import { GAMBLE_HOLD_MS } from '../../src/features/play/limits.ts';
import { boardIn } from './alt.ts';
import { openApiFaults } from './openapi.ts';

// The two servers fall on different shards of two.
const [HOME, AWAY] = [String(1000n << 22n), String(1001n << 22n)];
export const GENERAL = { id: '4001', name: 'general', server: HOME };
export const GAMES = { id: '4002', name: 'games', server: HOME };
export const THREAD = { id: '4003', name: 'thread', server: HOME, parent: GAMES.id };
export const ELSEWHERE = { id: '4004', name: 'elsewhere', server: AWAY };
export const DIRECT = { id: '4005', name: 'direct' };
export const room = (number) => ({ id: String(5000 + number), name: 'room', server: HOME });

/** The game that each message last had a pad for. */
const games = new WeakMap();

/** Buttons that only a finished game has. */
const AFTERWARDS = /^(again|share|replay|offer-challenge|past:$|challenge:\d+:standings|duel:\d+:replay)/;

/** A message as a member saw it at one moment. */
export function look(message, exchange) {
  const { components, files, isPrivate, id } = message;
  const all = components.filter(({ type }) => type === 1).map((row) => row.components);
  const [rows, menus] = [all.filter(([{ type }]) => type === 2), all.flat().filter(({ type }) => type !== 2)];
  const pad = rows.flat().filter(({ custom_id }) => /^(act|duel-step):.*:([ns]?[ew]?|wait)$/.test(custom_id));
  if (pad[0]) games.set(message, pad[0].custom_id.split(':')[1]);
  const alt = components.find(({ type }) => type === 12)?.items[0].description;
  return {
    ...{ id, message, exchange, isPrivate, files, rows, menus, alt },
    text: components.flatMap(({ content }) => content ?? []).join('\n'),
    labels: rows.flat().flatMap(({ label }) => label ?? []),
    turn: Number(pad[0]?.custom_id.split(':')[2] ?? /Turn (\d+)/.exec(alt)?.[1]),
    game: games.get(message),
    /** Only a board's message can say. */
    get isOver() {
      if (pad.length === 0 && !rows.flat().some(({ custom_id }) => AFTERWARDS.test(custom_id)))
        throw new Error(`This is no board: ${components[0].content}`);
      return pad.every(({ disabled }) => disabled);
    },
    rowsFirst: components.at(-1).type === 12,
    /** By a move's name, or the start of a label. */
    button: (name) =>
      rows
        .flat()
        .find((one) =>
          name in ARROWS
            ? pad.includes(one) && one.custom_id.endsWith(`:${name}`)
            : one.label?.startsWith(name),
        ),
    get board() {
      return boardIn(alt);
    },
  };
}

/** The stand-in, and members to use it. When the test ends, every request must have been valid and silent. */
export async function startDiscord() {
  const discord = {
    requests: [],
    tamper: (_, proceed) => proceed(),
    patience: 10_000,
    pause: setTimeout,
    clock: Date.now,
  };
  const invalid = [];
  const standIn = await startStandIn(
    async (request, proceed) => {
      discord.requests.push({ ...request, uploads: request.uploads.length });
      const response = await discord.tamper(request, proceed);
      if (response.body?.code === INVALID_BODY) invalid.push(response.body.message);
      return response;
    },
    { short: Date.now, long: () => discord.clock() },
  );
  onTestFinished(async () => {
    await standIn.close();
    const file = process.env.DISCORD_OPENAPI;
    expect([
      ...invalid,
      ...(file ? discord.requests.flatMap((request) => openApiFaults(file, request)) : []),
    ]).toEqual([]);
    expect([...standIn.messages.values()].filter(({ pings }) => pings)).toEqual([]);
  }, 120_000);

  async function interact(deed) {
    const exchange = standIn.interact(deed, DOUBLE_TAP_MS);
    const signal = AbortSignal.timeout(discord.patience);
    while (exchange.written.length === 0 && !exchange.extras) await once(exchange, 'change', { signal });
    if (exchange.extras) return { ...exchange.extras, message: deed.message };
    const seen = look(exchange.written[0], exchange);
    if (deed.message) await discord.afterPress?.(deed);
    return seen;
  }

  function member(number, channel = GENERAL, managesServer = false, more = {}) {
    const self = {
      id: String(900_000_000_000_000 + number),
      name: `member${number}`,
      managesServer,
      ...more,
    };
    const send = (seen, customId, ...picks) =>
      interact({
        member: self,
        channel: seen.message.channel,
        message: seen.message,
        customId,
        picks: picks.length > 0 ? picks : undefined,
      });
    return {
      ...self,
      mention: `<@${self.id}>`,
      in: (other) => member(number, other, managesServer, more),
      /** The same member, with another name or locale. */
      as: (change) => member(number, channel, managesServer, { ...more, ...change }),
      /** Picks from a menu by the end of a label. */
      choose(seen, label) {
        const isIt = (option) => option.label.endsWith(label);
        const { custom_id, options } = seen.menus.find((menu) => menu.options.some(isIt));
        return send(seen, custom_id, options.find(isIt).value);
      },
      run: (name, options = {}) => interact({ member: self, channel, command: `tuft ${name}`, options }),
      type: (command, options = {}) => interact({ member: self, channel, command, options }),
      manage: (name, options = {}) =>
        interact({ member: self, channel, command: `tuft-admin ${name}`, options }),
      /** Types an option of a command, and gives the suggestions. */
      suggest: async (command, focused, text) =>
        (await interact({ member: self, channel, command, focused, options: { [focused]: text } })).choices,
      /** Sends a modal that was opened. */
      submit: ({ modal, message }, fields) => interact({ member: self, channel, modal, message, fields }),
      /** Sends any id at all, as a modified client could. */
      forge: send,
      /** A press that is taken for a double tap is made again, after a pause. */
      async press(seen, name) {
        if (!seen.button(name) && seen.button('More')) seen = await this.press(seen, 'More');
        const button = seen.button(name);
        if (!button || button.disabled)
          throw new Error(`"${name}" cannot be pressed on: ${seen.text} [${seen.labels}]`);
        const answer = await send(seen, button.custom_id);
        if (!`${answer.alt}${answer.text}`.includes('double tap')) return answer;
        await discord.pause(GAMBLE_HOLD_MS);
        return send(seen, button.custom_id);
      },
      async pressAll(seen, ...names) {
        for (const name of names) seen = await this.press(seen, name);
        return seen;
      },
    };
  }
  return Object.assign(discord, {
    standIn,
    member,
    ann: member(1),
    bob: member(2),
    admin: member(3, GENERAL, true),
  });
}
