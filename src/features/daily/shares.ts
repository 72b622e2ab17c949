// A day's shared results gather in one message a channel, where the bot may edit it.

import { DAY_MS } from '../../core/calendar.ts';
import { type Actor, type Context, type Tx, transact } from '../../core/context.ts';
import { isOver } from '../../core/games/game.ts';
import { isOf } from '../../core/games/game-type.ts';
import { getGames } from '../../core/games/record.ts';
import { KEPT_DAYS, MAX_CHANNELS } from '../../core/limits.ts';
import { type LiveKey, type LiveType, liveMessageOf, redrawSoon } from '../../core/live/messages.ts';
import { listServerPost } from '../../core/live/server-posts.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { checkChannel } from '../../core/people/servers.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import { loadGame, readGame, saveGame } from '../play/index.ts';
import { SHARES } from './records.ts';
import { pagesOf, sharesIn } from './share-pages.ts';
import { DAILY_TRY } from './type.ts';
import { type Shares, sharesView } from './views.ts';

/** What fits a message. After that many, the next share begins another. */
const MAX_SHARES = 30;

/** After this long, a message that was being posted is taken to have failed. */
const POSTING_MS = 10_000;

const GATHER_MS = 3000;

const expiryFor = (id: string): number => Date.parse(id.slice(0, 10)) + KEPT_DAYS.dayTable * DAY_MS;

/** Tries that have since been erased drop out. */
async function resultsOf(tx: Tx, scope: string, ids: readonly string[]): Promise<Shares['results']> {
  const results: Shares['results'][number][] = [];
  for (const game of await getGames(tx, ids))
    if (isOf(DAILY_TRY, game))
      results.push({ game, name: (await loadProfile(tx, { id: game.owner, scope })).name });
  return results;
}

/** The shares that have gathered in a channel. */
async function readShares(tx: Tx, id: string): Promise<Shares | undefined> {
  const record = await tx.get(SHARES, id);
  return (
    record && {
      kind: 'shares',
      day: id.slice(0, 10),
      par: record.par,
      results: await resultsOf(tx, record.scope, record.games),
    }
  );
}

/**
 * Tells the channel, once, of one of the actor's finished tries. Gives what to post, with the key of the message that later
 * shares will gather in if they `gather`, or else word that it has joined a message.
 */
export function share(
  context: Context,
  actor: Actor,
  id: string,
  gather: boolean,
): Promise<(Shares & { key?: LiveKey }) | { kind: 'joined' } | Refusal> {
  return transact(context, async (tx) => {
    const game = await loadGame(tx, id);
    if (!isOf(DAILY_TRY, game) || game.owner !== actor.id || !isOver(game)) return GONE;
    const { sharedIn = [], day, par } = game.data;
    const pages = gather ? await pagesOf(tx, day, actor.channel) : [];
    const own = pages.find(({ games }) => games.includes(id));
    const page = own ??
      pages.find(({ games }) => games.length < MAX_SHARES) ?? {
        key: sharesIn(day, actor.channel, pages.length),
        games: [],
      };
    const { key } = page;
    const before = gather ? await tx.get(SHARES, key.id) : undefined;
    const joins = before && ((await liveMessageOf(tx, key)) || tx.now - (before.postingAt ?? 0) < POSTING_MS);
    // A result whose message has been lost may be posted again.
    if (sharedIn.includes(actor.channel) && (joins || !own)) return refused('already-shared');
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    await saveGame(tx, {
      ...game,
      data: { ...game.data, sharedIn: [...new Set([...sharedIn, actor.channel])].slice(-MAX_CHANNELS) },
    });

    const games = own ? own.games : [...page.games, id];
    if (gather) {
      tx.set(
        SHARES,
        key.id,
        { scope: actor.scope, par, games, postingAt: joins ? before.postingAt : tx.now },
        expiryFor(key.id),
      );
      if (!before) await listServerPost(tx, actor.scope, key);
      await redrawSoon(tx, key, GATHER_MS);
    }
    if (joins) return { kind: 'joined' };
    return {
      kind: 'shares',
      day,
      par,
      results: await resultsOf(tx, actor.scope, games),
      key: gather ? key : undefined,
    };
  });
}

/** After a message that could not be posted: lets the result be shared in the actor's channel again. */
export const unshare = (
  context: Context,
  actor: Actor,
  id: string,
  key: LiveKey | undefined,
): Promise<void> =>
  transact(context, async (tx) => {
    const game = await readGame(tx, id);
    if (!isOf(DAILY_TRY, game)) return;
    const sharedIn = game.data.sharedIn?.filter((channel) => channel !== actor.channel);
    await saveGame(tx, { ...game, data: { ...game.data, sharedIn } });
    const record = key && (await tx.get(SHARES, key.id));
    if (key && record)
      tx.set(
        SHARES,
        key.id,
        { ...record, postingAt: undefined, games: record.games.filter((other) => other !== id) },
        expiryFor(key.id),
      );
  });

/** A channel's message of shares. */
export const LIVE_SHARES: LiveType<Shares> = { kind: 'shares', read: readShares, view: sharesView };
