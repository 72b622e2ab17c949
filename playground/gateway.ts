import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes as Op } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { BOT } from './backstage.ts';
import { isLocal, type Loopback } from './loopback.ts';
import { userPayload } from './payloads.ts';

/** How many events a resumed session can have missed. */
const BACKLOG = 200;
/** One more, and Discord resets the token. */
export const LOGINS_A_DAY = 1000;

const Packet = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ session_id: z.string(), seq: z.int() }) }),
]);

interface Session {
  socket: WebSocket;
  readonly shard: readonly [id: number, count: number];
  readonly intents: number;
  readonly sent: { op: Op; t: string; s: number; d: object }[];
}

const isOn = ({ shard: [id, count] }: Session, server: string): boolean =>
  Number((BigInt(server) >> 22n) % BigInt(count)) === id;

/** Discord's gateway: hello, identify, heartbeats, events by shard, and resuming. */
export class Gateway {
  readonly url: string;
  /** How to misbehave: a status with which to refuse a handshake, by path, and whether to refuse every login. */
  faults: { handshake?: (path: string) => number | undefined; invalidSessions?: boolean } = {};
  /** How many logins were tried. */
  logins = 0;
  readonly #token: string;
  readonly #servers: () => string[];
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Map<string, Session>();

  /** `servers` gives those that the bot is in. */
  constructor({ server, host }: Loopback, token: string, servers: () => string[]) {
    this.#servers = servers;
    this.url = `ws://${host}`;
    this.#token = token;
    this.#sockets = new WebSocketServer({
      server,
      verifyClient: ({ req }, done) => {
        const status = this.faults.handshake?.(req.url ?? '');
        done(!status, status, 'Refused');
      },
    });
    this.#sockets.on('connection', (socket, request) => {
      socket.on('error', () => socket.terminate());
      if (!isLocal(request)) return socket.terminate();
      socket.on('message', (data) => this.#receive(socket, String(data)));
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** How many sessions are connected. */
  get online(): number {
    return [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  /** Tells every session of the server's shard. DMs go to shard 0. */
  dispatch(type: string, data: object, server = '0'): void {
    for (const session of this.#sessions.values()) {
      const isWanted = !type.startsWith('GUILD_') || session.intents & GatewayIntentBits.Guilds;
      if (isWanted && isOn(session, server)) this.#send(session, type, data);
    }
  }

  /** Closes every connection with a code or, with none, cuts it. */
  drop(code?: number): void {
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  #receive(socket: WebSocket, text: string): void {
    let packet: z.infer<typeof Packet>;
    try {
      packet = Packet.parse(JSON.parse(text));
    } catch {
      socket.close(GatewayCloseCodes.DecodeError);
      return;
    }
    if (packet.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (packet.op === Op.Identify) this.#identify(socket, packet.d);
    if (packet.op === Op.Resume) this.#resume(socket, packet.d.session_id, packet.d.seq);
  }

  #identify(
    socket: WebSocket,
    { token, shard, intents }: { token: string } & Pick<Session, 'shard' | 'intents'>,
  ): void {
    const isKnown = token === this.#token && this.logins < LOGINS_A_DAY;
    if (!isKnown || shard[0] >= shard[1]) {
      socket.close(isKnown ? GatewayCloseCodes.InvalidShard : GatewayCloseCodes.AuthenticationFailed);
      return;
    }
    this.logins++;
    if (this.faults.invalidSessions) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    for (const [id, old] of this.#sessions) {
      if (old.socket.readyState === socket.CLOSED && old.shard[0] === shard[0]) this.#sessions.delete(id);
    }
    const id = randomUUID();
    const session: Session = { socket, shard, intents, sent: [] };
    this.#sessions.set(id, session);
    this.#send(session, 'READY', {
      v: 10,
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: this.#servers()
        .filter((server) => isOn(session, server))
        .map((server) => ({ id: server, unavailable: true })),
      shard,
      session_id: id,
      resume_gateway_url: `${this.url}/resume`,
    });
  }

  #resume(socket: WebSocket, id: string, sequence: number): void {
    const session = this.#sessions.get(id);
    if (!session) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const packet of session.sent) if (packet.s > sequence) socket.send(JSON.stringify(packet));
    this.#send(session, 'RESUMED', {});
  }

  #send({ socket, sent }: Session, t: string, d: object): void {
    const packet = { op: Op.Dispatch, t, s: (sent.at(-1)?.s ?? 0) + 1, d };
    if (sent.push(packet) > BACKLOG) sent.shift();
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(packet));
  }
}
