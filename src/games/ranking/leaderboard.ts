import type { Context } from '../context.ts';
import { streakOn } from '../daily/daily-results.ts';
import type { Player } from '../model.ts';
import { MODE } from '../modes.ts';
import type { Leaderboard, Query, Row } from '../outcome.ts';
import { seatId } from '../people/roster.ts';
import { loadSeat } from '../people/seats.ts';
import { SEAT, SERVER } from '../records.ts';
import { meritOf, tableFor } from './indexes.ts';
import { indexOf, rankOf } from './tables.ts';

const PAGE_SIZE = 10;

/** A page past the end gives the last one. */
export function readLeaderboard(context: Context, reader: Player, query: Query): Promise<Leaderboard> {
  return context.store.transact(async (tx) => {
    const { place } = reader;
    const { day } = context.today(tx.now);
    const table = tableFor(query.mode, query.period, day);
    const index = await indexOf(tx, place, table);
    const pages = Math.max(1, Math.ceil((await index.size()) / PAGE_SIZE));
    const page = Math.min(Math.max(query.page, 1), pages);
    const first = (page - 1) * PAGE_SIZE;

    const members = (await index.slice(first, first + PAGE_SIZE)).map((item) =>
      item.slice(item.indexOf(':') + 1),
    );
    const seats = await tx.getMany(
      SEAT,
      members.map((id) => seatId({ id, place })),
    );
    const rows: Row[] = [];
    for (const [offset, member] of members.entries()) {
      const standing = seats[offset]?.standings[table];
      if (!standing) continue;
      const above = rows.at(-1);
      // The first row may tie with rows of earlier pages.
      if (!above) rows.push({ member, standing, rank: 1 + (await index.countBefore(meritOf(standing))) });
      else if (meritOf(above.standing) === meritOf(standing))
        rows.push({ member, standing, rank: above.rank });
      else rows.push({ member, standing, rank: first + offset + 1 });
    }

    const standing = (await loadSeat(tx, reader)).standings[table];
    const rank = await rankOf(tx, reader, table);
    const own = standing && rank ? { member: reader.id, rank, standing } : undefined;
    const streak =
      MODE[query.mode].ranking === 'puzzles' && rows.length > 0
        ? streakOn((await tx.get(SERVER, place))?.streak, day)
        : 0;
    return { ...query, page, pages, rows, reader: reader.id, own, streak };
  });
}
