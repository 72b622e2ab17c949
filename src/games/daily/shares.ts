// A day's shared results gather in one message a channel, where the bot may edit it.

import { SHARES } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import type { Actor, Context } from '../context.ts';
import { isOver } from '../game.ts';
import { listGathering, pagesOf, sharesIn } from '../gatherings.ts';
import { KEPT_DAYS, MAX_CHANNELS } from '../limits.ts';
import { postedOf, redrawSoon } from '../live.ts';
import type { Refusal, Shares } from '../outcome.ts';
import { loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { loadGame, readGame, saveGame } from '../play/saving.ts';
import { GAME } from '../records.ts';
import type { Subject } from '../tasks.ts';

/** What fits a message. After that many, the next share begins another. */
const MAX_SHARES = 30;
/** After this long, a message that was being posted is taken to have failed. */
const POSTING_MS = 10_000;
const GATHER_MS = 3000;

const expiryFor = (id: string): number => Date.parse(id.slice(0, 10)) + KEPT_DAYS.dayTable * DAY_MS;

/** Tries that have since been erased drop out. */
async function resultsOf(tx: Transaction, place: string, ids: readonly string[]): Promise<Shares['results']> {
  const results: Shares['results'][number][] = [];
  for (const game of await tx.getMany(GAME, ids)) {
    if (game?.stakes.kind !== 'daily') continue;
    results.push({ game, daily: game.stakes, name: (await loadSeat(tx, { id: game.owner, place })).name });
  }
  return results;
}

/** The shares that have gathered in a channel. */
export async function readShares(tx: Transaction, id: string): Promise<Shares | undefined> {
  const record = await tx.get(SHARES, id);
  return (
    record && {
      kind: 'shares',
      day: id.slice(0, 10),
      par: record.par,
      results: await resultsOf(tx, record.place, record.games),
    }
  );
}

/**
 * Tells the channel, once, of one of the actor's finished tries. Gives what to post, with the subject that later
 * shares will gather in if they `gather`, or else word that it has joined a message.
 */
export function share(
  context: Context,
  actor: Actor,
  id: string,
  gather: boolean,
): Promise<(Shares & { subject?: Subject }) | { kind: 'joined' } | Refusal> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, id);
    if (game?.stakes.kind !== 'daily' || game.owner !== actor.id || !isOver(game)) return { kind: 'gone' };
    const { sharedIn = [], day, par } = game.stakes;
    const pages = gather ? await pagesOf(tx, day, actor.channel) : [];
    const own = pages.find(({ games }) => games.includes(id));
    const page = own ??
      pages.find(({ games }) => games.length < MAX_SHARES) ?? {
        subject: sharesIn(day, actor.channel, pages.length),
        games: [],
      };
    const { subject } = page;
    const before = gather ? await tx.get(SHARES, subject.id) : undefined;
    const joins = before && ((await postedOf(tx, subject)) || tx.now - (before.postingAt ?? 0) < POSTING_MS);
    // A result whose message has been lost may be posted again.
    if (sharedIn.includes(actor.channel) && (joins || !own)) return { kind: 'already-shared' };
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    await saveGame(tx, {
      ...game,
      stakes: { ...game.stakes, sharedIn: [...new Set([...sharedIn, actor.channel])].slice(-MAX_CHANNELS) },
    });

    const games = own ? own.games : [...page.games, id];
    if (gather) {
      tx.set(
        SHARES,
        subject.id,
        { place: actor.place, par, games, postingAt: joins ? before.postingAt : tx.now },
        expiryFor(subject.id),
      );
      if (!before) await listGathering(tx, actor.place, subject);
      await redrawSoon(tx, subject, GATHER_MS);
    }
    if (joins) return { kind: 'joined' };
    return {
      kind: 'shares',
      day,
      par,
      results: await resultsOf(tx, actor.place, games),
      subject: gather ? subject : undefined,
    };
  });
}

/** After a message that could not be posted: lets the result be shared in the actor's channel again. */
export const unshare = (
  context: Context,
  actor: Actor,
  id: string,
  subject: Subject | undefined,
): Promise<void> =>
  context.store.transact(async (tx) => {
    const game = await readGame(tx, id);
    if (game?.stakes.kind !== 'daily') return;
    const sharedIn = game.stakes.sharedIn?.filter((channel) => channel !== actor.channel);
    await saveGame(tx, { ...game, stakes: { ...game.stakes, sharedIn } });
    const record = subject && (await tx.get(SHARES, subject.id));
    if (subject && record)
      tx.set(
        SHARES,
        subject.id,
        { ...record, postingAt: undefined, games: record.games.filter((other) => other !== id) },
        expiryFor(subject.id),
      );
  });

/** Whether others have joined since `shown` was read. */
export const hasGrown = async (tx: Transaction, { id }: Subject, shown: Shares): Promise<boolean> =>
  (await readShares(tx, id))?.results.length !== shown.results.length;
