import type { Day } from '../../core/calendar.ts';
import type { Tx } from '../../core/context.ts';
import type { LiveKey } from '../../core/live/messages.ts';
import { SHARES } from './records.ts';

/** Shares are kept by this, and `page` counts the messages that were full before. */
export const sharesIn = (day: Day, channel: string, page: number): LiveKey => ({
  kind: 'shares',
  id: `${day}:${channel}:${page}`,
});

/** A day's messages of shares in a channel, with the games in each. */
export async function pagesOf(
  tx: Tx,
  day: Day,
  channel: string,
): Promise<{ key: LiveKey; games: readonly string[] }[]> {
  const pages: { key: LiveKey; games: readonly string[] }[] = [];
  for (;;) {
    const key = sharesIn(day, channel, pages.length);
    const record = await tx.get(SHARES, key.id);
    if (!record) return pages;
    pages.push({ key, games: record.games });
  }
}
