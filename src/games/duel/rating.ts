import { both, type Pair, type Side } from '../../engine/duel.ts';
import { RIVALRY } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { type WeeklyCount, weeklyCount } from '../allowance.ts';
import { weekOf } from '../calendar.ts';
import type { Context } from '../context.ts';
import { RATED_A_WEEK } from '../limits.ts';
import { ratingOf } from '../merit.ts';
import type { Player, Standing } from '../model.ts';
import { seasonOn, seasonTablesOn } from '../ranking/season-tables.ts';
import { allTime, type Table } from '../ranking/table.ts';
import { changeStanding, standingOf } from '../ranking/tables.ts';
import { type Duel, type Duellist, type Ending, isRated } from './duel.ts';

type DuelRow = Extract<Standing, { kind: 'duel' }>;

/** How often a duel's two members have had a rated result this week. A season that begins in it starts them afresh. */
async function rivalryOf(context: Context, tx: Transaction, { place, players }: Duel): Promise<WeeklyCount> {
  const { day } = context.today(tx.now);
  const season = await seasonOn(tx, place, 'duel', day);
  const afresh = season && season.from >= weekOf(day) ? [season.key] : [];
  return weeklyCount(tx, RIVALRY, [place, weekOf(day), ...players.map(({ id }) => id).sort(), ...afresh]);
}

/** The duel with word of whether it will pay, so that its players know before they begin. */
export const withStakes = async (context: Context, tx: Transaction, duel: Duel): Promise<Duel> => ({
  ...duel,
  isUnpaid: (await rivalryOf(context, tx, duel)).count >= RATED_A_WEEK,
});

/** Rates a result on one table. Gives each side's rating before and after. */
async function rateOn(
  tx: Transaction,
  table: Table,
  players: Pair<Player>,
  winner: Side | undefined,
): Promise<Pair<Duellist['rating']>> {
  // It takes 20 MB and a third of a second to load, which a bot without duels is spared.
  const { rate, rating } = await import('openskill');
  const stored = [await standingOf(tx, players[0], table), await standingOf(tx, players[1], table)];
  const before = both((side): DuelRow => {
    const row = stored[side];
    return row?.kind === 'duel' ? row : { kind: 'duel', ...rating(), wins: 0, losses: 0, draws: 0 };
  });
  const skills = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { score: [...both((side) => Number(side === winner))] },
  ).flat();
  const after = both((side): DuelRow => {
    const tally = winner === undefined ? 'draws' : winner === side ? 'wins' : 'losses';
    return { ...before[side], ...skills[side], [tally]: before[side][tally] + 1 };
  });
  for (const side of [0, 1] as const) await changeStanding(tx, players[side], table, () => after[side]);
  return both((side) => ({ from: ratingOf(before[side]), to: ratingOf(after[side]) }));
}

/** Ends a duel with a result, and enters that on the tables. One in which a member never moved is called off. The caller saves it. */
export async function settleDuel(
  context: Context,
  tx: Transaction,
  duel: Duel,
  why: Ending,
  winner: Side | undefined,
): Promise<Duel> {
  const phase = { kind: 'over', why, winner } as const;
  if (!duel.bot && !duel.players.every(({ hasChosenOnce }) => hasChosenOnce))
    return { ...duel, phase: { kind: 'over', why: 'abandoned' } };
  const [{ id: host }, { id: guest }] = duel.players;
  if (!isRated(duel) || !host || !guest) return { ...duel, phase };
  const players = both((side) => ({ id: side === 0 ? host : guest, place: duel.place }));
  const rivalry = await rivalryOf(context, tx, duel);
  rivalry.set(rivalry.count + 1);
  for (const table of await seasonTablesOn(tx, duel.place, 'duel', context.today(tx.now).day))
    await rateOn(tx, table, players, winner);
  const ratings = await rateOn(tx, allTime('duel'), players, winner);
  return { ...duel, phase, players: both((side) => ({ ...duel.players[side], rating: ratings[side] })) };
}
