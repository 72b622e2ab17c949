// The tables of events, such as tournaments, which add up what each of them has brought.

import { z } from 'zod';
import type { Player, Tx } from '../../core/context.ts';
import { PROFILE } from '../../core/people/records.ts';
import { profileId } from '../../core/people/roster.ts';
import { Count } from '../../core/shapes.ts';
import { changeStanding } from '../../core/tables/rows.ts';
import { most, type StandingType } from '../../core/tables/standing.ts';
import type { Table } from '../../core/tables/table.ts';
import { keyOf } from '../../store/transaction.ts';

const Honours = z.object({
  kind: z.literal('honours'),
  points: Count,
  events: Count,
  golds: Count,
  silvers: Count,
  bronzes: Count,
});
type Honours = z.infer<typeof Honours>;

/** For the first, second and third. */
export const PODIUM_POINTS = [3, 2, 1] as const;

/** A row of such a table. */
export const HONOURS: StandingType<Honours> = {
  kind: 'honours',
  schema: Honours,
  sortKey: ({ points, golds }) => most(points) + most(golds),
  isBlank: ({ points }) => points === 0,
  figures: ({ points, golds, silvers, bronzes, events }) => [
    points,
    `${golds}–${silvers}–${bronzes}`,
    events,
  ],
  columns: ({ kind: _, ...figures }) => figures,
};

/** What one event has brought a member: `points`, and those of a `place` on its podium on top. */
export interface Award {
  readonly player: Player;
  readonly points: number;
  readonly place: number | undefined;
}

/** Enters an event's awards on some tables, or with a `sign` of -1 takes them back. */
export async function enterAwards(
  tx: Tx,
  tables: readonly Table[],
  awards: readonly Award[],
  sign: 1 | -1 = 1,
): Promise<void> {
  await tx.prefetch(awards.map(({ player }) => keyOf(PROFILE, profileId(player))));
  for (const { player, points, place = 0 } of awards)
    for (const table of tables)
      await changeStanding(tx, player, table, HONOURS, (row) => {
        const plus = (figure: Exclude<keyof Honours, 'kind'>, more: number | boolean): number =>
          Math.max(0, (row?.[figure] ?? 0) + sign * Number(more));
        const after = {
          kind: 'honours' as const,
          points: plus('points', points + (PODIUM_POINTS[place - 1] ?? 0)),
          events: plus('events', 1),
          golds: plus('golds', place === 1),
          silvers: plus('silvers', place === 2),
          bronzes: plus('bronzes', place === 3),
        };
        return after.events > 0 ? after : undefined;
      });
}
