// What can change while nobody presses it is live on one message at a time, which is then redrawn.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { kind } from '../../store/kind.ts';
import { keyOf } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { enqueue, type Tx, transact } from '../context.ts';
import { JOB, jobType } from '../jobs/agenda.ts';
import { KEPT_DAYS } from '../limits.ts';
import type { Reply } from '../requests/reply.ts';
import type { RequestContext } from '../requests/request.ts';
import { Id, respelt } from '../shapes.ts';
import type { Translate } from '../ui/catalogue.ts';
import type { View, Where } from '../ui/view.ts';

/** What a live message shows. */
export const LiveKey = z.object({ kind: z.string(), id: Id });
export type LiveKey = z.infer<typeof LiveKey>;

const Abilities = respelt(
  z.object({
    /** It is a server that has installed the bot, and so has leaderboards and settings. */
    hasLeaderboards: z.boolean(),
    /** Others can see what the bot posts there. */
    hasCompany: z.boolean(),
    /** The bot can edit its public messages at any time, and not just for 15 minutes. */
    mayEdit: z.boolean(),
  }),
  { hasLeaderboards: 'hasTables' },
);
/** What can be done in a channel. */
export type Abilities = z.infer<typeof Abilities>;

const MessageRef = respelt(
  z.strictObject({ channel: Id, id: Id, locale: z.string(), abilities: Abilities }),
  { abilities: 'venue' },
);
/** A message of the bot's, and how it was written. */
export type MessageRef = z.infer<typeof MessageRef>;

/** One kind of live message. */
export interface LiveType<State = unknown> {
  readonly kind: string;
  /** For how many days its message is kept up to date, if not for as many as a game's. */
  readonly keptDays?: number;
  read(tx: Tx, id: string): Promise<State | undefined>;
  view(say: Translate, state: State, where: Where): View;
}

const nameOf = ({ kind, id }: LiveKey): string => `${kind}:${id}`;

/** By `kind:id` of what it shows. */
export const MESSAGE = kind('posted', MessageRef);

export const REDRAW = jobType('redraw', respelt(z.object({ key: LiveKey }), { key: 'subject' }), ({ key }) =>
  nameOf(key),
);

/** What a message showed is now on another. */
export const RETIRE = jobType(
  'retire',
  respelt(z.object({ key: LiveKey, posted: MessageRef }), { key: 'subject' }),
  ({ posted }) => posted.id,
);

/** Discord takes about one edit a second in a channel. */
const CATCH_UP_MS = 1000;

/** The message on which something is live, if any. */
export const liveMessageOf = (tx: Tx, key: LiveKey): Promise<MessageRef | undefined> =>
  tx.get(MESSAGE, nameOf(key));

/** For something that is erased, or a message that is. */
export const forgetMessage = (tx: Tx, key: LiveKey): void => tx.delete(MESSAGE, nameOf(key));

/** Asks for a message to be redrawn within `delay`. All changes until then share the one edit. */
export async function redrawSoon(tx: Tx, key: LiveKey, delay = 0): Promise<void> {
  const waiting = await REDRAW.get(tx, nameOf(key));
  const isCovered = waiting && !waiting.tries && waiting.due <= tx.now + delay;
  if (!isCovered && (await liveMessageOf(tx, key))) await REDRAW.set(tx, { key }, tx.now + delay);
}

/** Standings are redrawn this often at most. Discord allows few edits to a message that is over an hour old. */
export const STANDINGS_MS = { fresh: 5000, old: 60_000, freshFor: 50 * 60_000 } as const;

/** The same for standings, which many change at once, on a message that was made at `postedAt`. */
export const redrawStandingsSoon = (tx: Tx, key: LiveKey, postedAt: number): Promise<void> =>
  redrawSoon(tx, key, STANDINGS_MS[tx.now - postedAt < STANDINGS_MS.freshFor ? 'fresh' : 'old']);

const keysToNote = (key: LiveKey): string[] => [
  keyOf(MESSAGE, nameOf(key)),
  keyOf(JOB, `${REDRAW.kind}:${nameOf(key)}`),
];

/**
 * Records that something has just been shown, and retires the message that showed it before. Answers and edits can
 * overtake each other, so it is redrawn if it `isBehind`, or if an edit is on its way.
 */
export async function noteMessage(
  tx: Tx,
  key: LiveKey,
  posted: MessageRef,
  isBehind: boolean,
): Promise<void> {
  await tx.prefetch(keysToNote(key));
  const before = await liveMessageOf(tx, key);
  const days = tx.context.registry.live.get(key.kind)?.keptDays ?? KEPT_DAYS.game;
  if (!isDeepStrictEqual(before, posted)) tx.set(MESSAGE, nameOf(key), posted, tx.now + days * DAY_MS);
  if (before && before.id !== posted.id) await RETIRE.set(tx, { key, posted: before });
  if (isBehind || (await REDRAW.get(tx, nameOf(key)))?.tries) await redrawSoon(tx, key, CATCH_UP_MS);
}

/** The same reply, as the one message on which `id` is kept up to date. Where others can change it, say what is `shown`. */
export function live<State>(
  request: RequestContext,
  reply: Reply,
  type: LiveType<State>,
  id: string,
  shown?: State,
): Reply {
  const key = { kind: type.kind, id };
  function onSent(message: string): Promise<void> {
    const { context, actor, abilities, onPrivateMessage } = request;
    const { locale, say } = reply.language ?? request.language;
    const mayEdit =
      abilities.mayEdit && (reply.how === 'post' || (reply.how === 'update' && !onPrivateMessage));
    const posted = { channel: actor.channel, id: message, locale, abilities: { ...abilities, mayEdit } };
    if (!shown) return enqueue(context, keysToNote(key), (tx) => noteMessage(tx, key, posted, false));
    // Not in the queue, where a read of what others are changing would make a whole batch lose.
    return transact(context, async (tx) => {
      const now = await type.read(tx, id);
      const isBehind =
        now && !isDeepStrictEqual(type.view(say, shown, request), type.view(say, now, request));
      await noteMessage(tx, key, posted, Boolean(isBehind));
    });
  }
  return { ...reply, onSent };
}
