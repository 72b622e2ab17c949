import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { z } from 'zod';
import { CHANNELS, commandsFor, LOCALES, MEMBERS, visitorFrom } from './cast.ts';
import { DEADLINE_MS, type Deed } from './exchange.ts';
import { ModalBody } from './limits.ts';
import { type Loopback, listen, readBody, sendJson } from './loopback.ts';
import type { Message } from './messages.ts';
import type { Channel, Extras, Member, PageState } from './model.ts';
import type { StandIn } from './stand-in.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.gif': 'image/gif',
};
const POLICY = {
  'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

const Action = z.union([
  z.object({
    command: z.string(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    focused: z.string().optional(),
  }),
  z.object({ message: z.string(), customId: z.string(), picks: z.array(z.string()).optional() }),
  z.object({
    modal: ModalBody,
    fields: z.record(z.string(), z.array(z.string())),
    message: z.string().optional(),
  }),
]);

/** Something that the playground can do with some messages, beside what Discord could. */
export interface Offer {
  labelFor(message: Message): string | undefined;
  take(message: Message): void;
}

/** Serves a page that looks like a channel, from which a browser acts as the members of the stand-in. */
export function startSite(standIn: StandIn, bot: string, port: number, offer?: Offer): Promise<Loopback> {
  const watchers = new Set<ServerResponse>();
  for (const member of MEMBERS) standIn.stage.members.set(member.id, member);
  for (const channel of CHANNELS) standIn.stage.channels.set(channel.id, channel);
  standIn.events.on('request', () => {
    for (const watcher of watchers) watcher.write('data: change\n\n');
  });

  function visible(member: Member, channel: Channel): Message[] {
    const isSeen = (message: Message): boolean =>
      message.channel.id === channel.id && (message.member?.id === member.id || !message.isPrivate);
    return [...standIn.messages.values()]
      .filter(isSeen)
      .sort((a, b) => a.id.localeCompare(b.id))
      .slice(-50);
  }

  const threads = (): Channel[] =>
    [...standIn.stage.channels.values()]
      .filter(({ isBots }) => isBots)
      .sort((a, b) => a.id.localeCompare(b.id));

  const stateFor = (member: Member, channel: Channel): PageState => ({
    bot,
    members: MEMBERS,
    others: [...standIn.stage.members.values()],
    channels: [...CHANNELS, ...threads()],
    roles: standIn.stage.roles,
    locales: LOCALES,
    commands: commandsFor(standIn.commands(), { member, channel }),
    messages: visible(member, channel).map((message) => {
      const { id, version, isPrivate, loading, components } = message;
      return {
        ...{ id, version, isPrivate, loading, components },
        cause: message.member && { member: message.member.id, command: message.command },
        offer: offer?.labelFor(message),
        files: Object.fromEntries(message.files.map((file) => [file.name, `/files/${id}/${file.id}`])),
      };
    }),
    pings: [...standIn.messages.values()]
      .filter((message) => message.channel.id !== channel.id && message.notifies.includes(member.id))
      .map((message) => message.channel.id),
  });

  function deedOf(member: Member, channel: Channel, action: z.infer<typeof Action>): Deed | undefined {
    if ('command' in action) return { member, channel, ...action };
    const message = visible(member, channel).find(({ id }) => id === action.message);
    return 'modal' in action
      ? { member, channel, ...action, message }
      : message && { member, channel, ...action, message };
  }

  /** Gives nothing if the bot did not answer in time. */
  async function act(
    member: Member,
    channel: Channel,
    request: IncomingMessage,
  ): Promise<Extras | undefined> {
    const deed = deedOf(member, channel, Action.parse(JSON.parse(String(await readBody(request)))));
    const exchange = deed && standIn.interact(deed);
    return (
      exchange &&
      once(exchange, 'change', { signal: AbortSignal.timeout(DEADLINE_MS) }).then(
        () => exchange.extras ?? {},
        () => undefined,
      )
    );
  }

  return listen(port, async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const { member, channel } = visitorFrom(searchParams, threads());
    const route = `${request.method} ${pathname}`;

    if (route === 'GET /state') return sendJson(response, 200, stateFor(member, channel));
    if (route === 'POST /act') {
      const extras = await act(member, channel, request);
      return sendJson(response, extras ? 200 : 504, extras);
    }
    if (route === 'POST /attach')
      return sendJson(response, 200, {
        id: standIn.attach({ name: 'file', bytes: await readBody(request) }),
      });
    if (route === 'POST /offer') {
      const { message: id } = z
        .object({ message: z.string() })
        .parse(JSON.parse(String(await readBody(request))));
      const message = visible(member, channel).find((one) => one.id === id);
      if (message && offer?.labelFor(message)) offer.take(message);
      return sendJson(response, 200, {});
    }
    if (route === 'GET /changes') {
      watchers.add(response.on('close', () => watchers.delete(response)));
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    }
    const file =
      request.method === 'GET'
        ? await fileAt(standIn, pathname === '/' ? '/index.html' : pathname)
        : undefined;
    if (!file) return sendJson(response, 404, { message: 'Not found' });
    response
      .writeHead(200, { 'content-type': TYPES[extname(file.name)] ?? 'application/octet-stream', ...POLICY })
      .end(file.bytes);
  });
}

/** An uploaded file, or one of the page's own. */
async function fileAt(standIn: StandIn, path: string): Promise<{ name: string; bytes: Buffer } | undefined> {
  const [, root, message = '', file] = path.split('/');
  if (root === 'files') return standIn.messages.peek(message)?.files.find(({ id }) => id === file);
  if (!/^\/[a-z-]+\.(html|css|js)$/.test(path)) return undefined;
  try {
    const source = createRequire(import.meta.url).resolve(
      path.endsWith('.js') ? `./page${path}` : `#assets/playground${path}`,
    );
    return { name: path, bytes: await readFile(source) };
  } catch {
    return undefined;
  }
}
