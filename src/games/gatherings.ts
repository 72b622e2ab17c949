// What belongs to a channel and to no member: a challenge, or a day's shares. A server lists its own, to erase them.

import { ENTRY, GATHERINGS, SHARES } from '../store/kinds.ts';
import type { Transaction } from '../store/transaction.ts';
import { DAY_MS, type Day } from './calendar.ts';
import { closeChallenge, loadChallenge } from './challenge/deadline.ts';
import { KEPT_DAYS } from './limits.ts';
import { forgetMessage, redrawSoon } from './live.ts';
import { DM, type Game } from './model.ts';
import { CHALLENGE } from './records.ts';
import type { Subject } from './tasks.ts';

/** Older ones expire by themselves within days. */
const MAX_LISTED = 200;

/** Shares are kept by this, and `page` counts the messages that were full before. */
export const sharesIn = (day: Day, channel: string, page: number): Subject => ({
  kind: 'shares',
  id: `${day}:${channel}:${page}`,
});

/** A day's messages of shares in a channel, with the games in each. */
export async function pagesOf(
  tx: Transaction,
  day: Day,
  channel: string,
): Promise<{ subject: Subject; games: readonly string[] }[]> {
  const pages: { subject: Subject; games: readonly string[] }[] = [];
  for (;;) {
    const subject = sharesIn(day, channel, pages.length);
    const record = await tx.get(SHARES, subject.id);
    if (!record) return pages;
    pages.push({ subject, games: record.games });
  }
}

/** Lists a new one. */
export async function listGathering(tx: Transaction, place: string, subject: Subject): Promise<void> {
  if (place === DM) return;
  const listed = (await tx.get(GATHERINGS, place)) ?? [];
  tx.set(GATHERINGS, place, [...listed, subject].slice(-MAX_LISTED), tx.now + KEPT_DAYS.dayTable * DAY_MS);
}

/** Erases all of a server's. */
export async function eraseGatherings(tx: Transaction, server: string): Promise<void> {
  for (const subject of (await tx.get(GATHERINGS, server)) ?? []) {
    forgetMessage(tx, subject);
    const challenge = subject.kind === 'challenge' && (await loadChallenge(tx, subject.id));
    if (challenge && challenge.endsAt > tx.now) await closeChallenge(tx, challenge);
    tx.delete(subject.kind === 'shares' ? SHARES : CHALLENGE, subject.id);
  }
  tx.delete(GATHERINGS, server);
}

/** Takes an erased game off the messages that list it. */
export async function leaveGatherings(tx: Transaction, { id, owner, stakes }: Game): Promise<void> {
  if (stakes.kind === 'challenge' && ((await loadChallenge(tx, stakes.id))?.endsAt ?? 0) <= tx.now)
    tx.delete(ENTRY, `${stakes.id}:${owner}`);
  if (stakes.kind !== 'daily') return;
  for (const channel of stakes.sharedIn ?? [])
    for (const { subject, games } of await pagesOf(tx, stakes.day, channel))
      if (games.includes(id)) await redrawSoon(tx, subject);
}
