import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { z } from 'zod';
import { DEADLINE_MS, type Deed } from './exchange.ts';
import { type Loopback, listen, readBody, sendJson } from './loopback.ts';
import type { Message } from './messages.ts';
import type { Channel, Member, PageState } from './model.ts';
import type { StandIn } from './stand-in.ts';

const SERVER = '200000000000000001';
const MEMBERS: readonly Member[] = [
  { id: '300000000000000001', name: 'Admin', managesServer: true },
  { id: '300000000000000002', name: 'Member' },
  { id: '300000000000000003', name: 'Newcomer' },
];
const CHANNELS: readonly Channel[] = [
  { id: '400000000000000001', name: 'general', server: SERVER },
  { id: '400000000000000002', name: 'games', server: SERVER },
  { id: '400000000000000003', name: 'a-thread', server: SERVER, parent: '400000000000000002' },
  { id: '400000000000000004', name: 'no-uploads', server: SERVER, refusesFiles: true },
  { id: '400000000000000005', name: 'Direct message' },
];
/** The page has one entry for DMs, and each member has a channel of their own behind it. */
const DIRECT = new Map(
  MEMBERS.map((member, index) => [member, { id: `50000000000000000${index}`, name: 'Direct message' }]),
);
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
  z.object({ command: z.string(), options: z.record(z.string(), z.union([z.string(), z.number()])) }),
  z.object({ message: z.string(), customId: z.string() }),
]);

/** Serves a page that looks like a channel, from which a browser acts as the members of the stand-in. */
export function startSite(standIn: StandIn, bot: string, port: number): Promise<Loopback> {
  const watchers = new Set<ServerResponse>();

  function visible(member: Member, channel: Channel): Message[] {
    const isSeen = (message: Message): boolean =>
      message.channel === channel && (message.member === member || !message.isPrivate);
    return [...standIn.messages.values()]
      .filter(isSeen)
      .sort((a, b) => a.id.localeCompare(b.id))
      .slice(-50);
  }

  const stateFor = (member: Member, channel: Channel): PageState => ({
    bot,
    members: MEMBERS,
    channels: CHANNELS,
    commands: standIn.commands(),
    messages: visible(member, channel).map(({ id, version, isPrivate, loading, components, ...rest }) => ({
      ...{ id, version, isPrivate, loading, components },
      cause: { member: rest.member.id, command: rest.command },
      files: Object.fromEntries(rest.files.map((file) => [file.name, `/files/${id}/${file.id}`])),
    })),
  });

  /** Resolves with whether the bot answered in time. */
  async function act(member: Member, channel: Channel, request: IncomingMessage): Promise<boolean> {
    const action = Action.parse(JSON.parse(String(await readBody(request))));
    let deed: Deed;
    if ('command' in action) deed = { member, channel, ...action };
    else {
      const message = visible(member, channel).find(({ id }) => id === action.message);
      if (!message) return false;
      deed = { member, channel, message, customId: action.customId };
    }
    const exchange = standIn.interact(deed);
    exchange.on('change', () => {
      for (const watcher of watchers) watcher.write('data: change\n\n');
    });
    return once(exchange, 'change', { signal: AbortSignal.timeout(DEADLINE_MS) }).then(
      () => true,
      () => false,
    );
  }

  return listen(port, async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const member = MEMBERS.find(({ id }) => id === searchParams.get('member')) ?? MEMBERS[0];
    const chosen = CHANNELS.find(({ id }) => id === searchParams.get('channel')) ?? CHANNELS[0];
    const channel = chosen?.server ? chosen : member && DIRECT.get(member);
    const route = `${request.method} ${pathname}`;

    if (member && channel && route === 'GET /state')
      return sendJson(response, 200, stateFor(member, channel));
    if (member && channel && route === 'POST /act')
      return sendJson(response, (await act(member, channel, request)) ? 204 : 504);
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
