import { type WeeklyCount, weeklyCount } from '../../core/allowance.ts';
import { weekOf } from '../../core/calendar.ts';
import type { Player, Tx } from '../../core/context.ts';
import { changeStanding, standingOf } from '../../core/tables/rows.ts';
import { seasonOn, seasonTablesOn } from '../../core/tables/seasons.ts';
import { asStanding } from '../../core/tables/standing.ts';
import { allTime, type Table } from '../../core/tables/table.ts';
import { isContested, isRated, resultFor } from './duel.ts';
import { RATED_A_WEEK } from './limits.ts';
import { noteMeeting } from './opponents.ts';
import { type Duel, type Duellist, type Ending, RIVALRY } from './records.ts';
import { both, type Pair, type Side } from './rules.ts';
import { NEWCOMER, ratingOf, SKILL, type Skill } from './standings.ts';

/** How often a duel's two members have had a rated result this week. A season that begins in it starts them afresh. */
async function rivalryOf(tx: Tx, { scope, players }: Duel): Promise<WeeklyCount> {
  const { day } = tx.today;
  const season = await seasonOn(tx, scope, 'duel', day);
  const afresh = season && season.from >= weekOf(day) ? [season.key] : [];
  return weeklyCount(tx, RIVALRY, [scope, weekOf(day), ...players.map(({ id }) => id).sort(), ...afresh]);
}

/** The duel with word of whether it will pay, so that its players know before they begin. */
export const withAllowance = async (tx: Tx, duel: Duel): Promise<Duel> => ({
  ...duel,
  isUnpaid: (await rivalryOf(tx, duel)).count >= RATED_A_WEEK,
});

/** Rates a result on one table. Gives each side's rating before and after. */
async function rateOn(
  tx: Tx,
  table: Table,
  players: Pair<Player>,
  winner: Side | undefined,
): Promise<Pair<Duellist['rating']>> {
  // It takes 20 MB and a third of a second to load, which a bot without duels is spared.
  const { rate, rating } = await import('openskill');
  const stored = [await standingOf(tx, players[0], table), await standingOf(tx, players[1], table)];
  const before = both(
    (side): Skill =>
      asStanding(SKILL, stored[side]) ?? { kind: 'duel', ...rating(), wins: 0, losses: 0, draws: 0 },
  );
  const skills = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { score: [...both((side) => Number(side === winner))] },
  ).flat();
  const after = both((side): Skill => {
    const result = resultFor(side, winner);
    return { ...before[side], ...skills[side], [result]: before[side][result] + 1 };
  });
  for (const side of [0, 1] as const)
    await changeStanding(tx, players[side], table, SKILL, () => after[side]);
  return both((side) => ({ from: ratingOf(before[side]), to: ratingOf(after[side]) }));
}

/** A member's rating in a server. A newcomer has 1,000. */
export async function duelRatingOf(tx: Tx, player: Player): Promise<number> {
  const skill = asStanding(SKILL, await standingOf(tx, player, allTime('duel')));
  return skill ? ratingOf(skill) : NEWCOMER;
}

/** Ends a duel with a result, and enters that on the tables. The caller saves it. */
export async function settleDuel(tx: Tx, duel: Duel, why: Ending, winner: Side | undefined): Promise<Duel> {
  const phase = { kind: 'over', why, winner } as const;
  const [{ id: host }, { id: guest }] = duel.players;
  if (!host || !guest || !isContested(duel)) return { ...duel, phase };
  const players = both((side) => ({ id: side === 0 ? host : guest, scope: duel.scope }));
  await noteMeeting(tx, players, winner);
  if (!isRated(duel)) return { ...duel, phase };
  const rivalry = await rivalryOf(tx, duel);
  rivalry.set(rivalry.count + 1);
  for (const table of await seasonTablesOn(tx, duel.scope, 'duel', tx.today.day))
    await rateOn(tx, table, players, winner);
  const ratings = await rateOn(tx, allTime('duel'), players, winner);
  return { ...duel, phase, players: both((side) => ({ ...duel.players[side], rating: ratings[side] })) };
}
