// A day's shared results gather in one message a channel, where the bot may edit it.

import { SHARES } from '../../store/schemas.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS, type Day } from '../calendar.ts';
import type { Actor, Context } from '../context.ts';
import { isOver } from '../game.ts';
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

const idOf = (day: Day, channel: string): string => `${day}:${channel}`;
const expiryFor = (id: string): number => Date.parse(id.slice(0, 10)) + KEPT_DAYS.dayTable * DAY_MS;

/** Tries that have since been erased drop out. */
async function sharesOf(tx: Transaction, place: string, ids: readonly string[]): Promise<Shares | undefined> {
  const results: Shares['results'][number][] = [];
  for (const game of await tx.getMany(GAME, ids)) {
    if (game?.stakes.kind !== 'daily') continue;
    results.push({ game, daily: game.stakes, name: (await loadSeat(tx, { id: game.owner, place })).name });
  }
  const [first] = results;
  return first && { kind: 'shares', day: first.daily.day, par: first.daily.par, results };
}

/** The shares that have gathered in a channel. */
export async function readShares(tx: Transaction, id: string): Promise<Shares | undefined> {
  const record = await tx.get(SHARES, id);
  return record && sharesOf(tx, record.place, record.games);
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
    const { sharedIn = [], day } = game.stakes;
    if (sharedIn.includes(actor.channel)) return { kind: 'already-shared' };
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    await saveGame(tx, {
      ...game,
      stakes: { ...game.stakes, sharedIn: [...sharedIn, actor.channel].slice(-MAX_CHANNELS) },
    });
    if (!gather) return (await sharesOf(tx, actor.place, [id])) ?? { kind: 'gone' };

    let subject: Subject = { kind: 'shares', id: idOf(day, actor.channel) };
    let before = await tx.get(SHARES, subject.id);
    for (let page = 2; before && before.games.length >= MAX_SHARES; page++) {
      subject = { kind: 'shares', id: `${idOf(day, actor.channel)}:${page}` };
      before = await tx.get(SHARES, subject.id);
    }
    const games = [...new Set([...(before?.games ?? []), id])];
    const joins =
      (await postedOf(tx, subject)) || (before?.postingAt && tx.now - before.postingAt < POSTING_MS);
    tx.set(
      SHARES,
      subject.id,
      { place: actor.place, games, postingAt: joins ? before?.postingAt : tx.now },
      expiryFor(subject.id),
    );
    await redrawSoon(tx, subject, GATHER_MS);
    if (joins) return { kind: 'joined' };
    const shares = await sharesOf(tx, actor.place, games);
    return shares ? { ...shares, subject } : { kind: 'gone' };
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
        { place: record.place, games: record.games.filter((other) => other !== id) },
        expiryFor(subject.id),
      );
  });

/** Whether others have joined since `shown` was read. */
export const hasGrown = async (tx: Transaction, { id }: Subject, shown: Shares): Promise<boolean> =>
  (await readShares(tx, id))?.results.length !== shown.results.length;
