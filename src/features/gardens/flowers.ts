import { z } from 'zod';
import { DM, type Player, type Tx } from '../../core/context.ts';
import type { Game } from '../../core/games/record.ts';
import { changeMember, loadMember } from '../../core/people/members.ts';
import { Count } from '../../core/shapes.ts';
import type { Category } from '../../core/tables/category.ts';
import { changeStanding, standingOf } from '../../core/tables/rows.ts';
import { most, type StandingType } from '../../core/tables/standing.ts';
import { allTime } from '../../core/tables/table.ts';
import { flowersFor } from '../../engine/gardens.ts';
import { allLevels, type Best, progressIn } from './book.ts';
import { levelButton } from './buttons.ts';

const Flowers = z.object({ kind: z.literal('flowers'), flowers: Count, levels: Count });
type Flowers = z.infer<typeof Flowers>;

/** A row of the gardens. */
export const FLOWERS: StandingType<Flowers> = {
  kind: 'flowers',
  schema: Flowers,
  sortKey: ({ flowers }) => most(flowers),
  figures: ({ flowers, levels }) => [flowers, levels],
  columns: ({ flowers, levels }) => ({ flowers, levels }),
};

/** A member's row in the table of flowers, if they have any. */
function harvestOf(best: Best = {}): Flowers | undefined {
  const won = allLevels().filter(({ id }) => id in best);
  const flowers = won.reduce((sum, { id, par }) => sum + flowersFor(par, best[id]), 0);
  return won.length > 0 ? { kind: 'flowers', flowers, levels: won.length } : undefined;
}

/** Flowers are a member's everywhere, and a table only shows them. */
export const GARDENS_CATEGORY: Category = {
  name: 'gardens',
  position: 50,
  standings: FLOWERS,
  periods: ['all'],
  play: levelButton(),
  resetNotes: { before: 'admin.flowers-return' },
  everywhere: (_, { gardens }) => ({ standing: harvestOf(gardens?.best) }),
};

const TABLE = allTime('gardens');

/** Puts a member's flowers on the table of the server that they are in. */
export async function showFlowers(tx: Tx, player: Player): Promise<void> {
  const harvest = harvestOf((await loadMember(tx, player.id)).gardens?.best);
  if (harvest && player.scope !== DM) await changeStanding(tx, player, TABLE, FLOWERS, () => harvest);
}

/** Records a won level, here and in every server whose table the member is on. */
export async function recordLevel(tx: Tx, player: Player, id: string, turns: number): Promise<Game['news']> {
  const { gardens, scopes } = await loadMember(tx, player.id);
  const best = { ...gardens?.best, [id]: Math.min(turns, gardens?.best[id] ?? turns) };
  await changeMember(tx, player.id, () => ({ gardens: { ...gardens, best } }));
  for (const scope of new Set([player.scope, ...scopes])) {
    const there = { id: player.id, scope };
    if (scope === player.scope || (await standingOf(tx, there, TABLE))) await showFlowers(tx, there);
  }
  const before = progressIn(gardens?.best);
  return { opened: progressIn(best).find(({ isOpen }, index) => isOpen && !before[index]?.isOpen)?.garden };
}
