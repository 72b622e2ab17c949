import { MODES, type Mode } from '../engine/modes.ts';
import type { Standing } from '../store/records.ts';
import type { Context, Player } from './context.ts';
import { streakOn } from './daily-results.ts';
import type { Theme } from './outcome.ts';
import { unfinishedRanked } from './results.ts';
import { changeMember, loadMember, loadSeat } from './seats.ts';
import { rankOf, tableFor } from './tables.ts';

/** A member's all-time record in one mode. */
export interface ModeRecord {
  readonly mode: Mode;
  readonly standing: Standing | undefined;
  readonly ranks: { readonly week: number | undefined; readonly all: number | undefined };
}

/** A member's record in one place. The daily's totals and streak are theirs everywhere. */
export interface Stats {
  readonly player: Player;
  readonly records: readonly ModeRecord[];
  readonly dailyStreak: { readonly length: number; readonly best: number };
}

/** Settles an expired game first, so that the streak shown is true. */
export function readStats(context: Context, player: Player): Promise<Stats> {
  return context.store.transact(async (tx) => {
    await unfinishedRanked(tx, player);
    const { day } = context.today(tx.now);
    const { standings } = await loadSeat(tx, player);
    const { puzzles } = await loadMember(tx, player.id);
    const records: ModeRecord[] = [];
    for (const mode of MODES) {
      const [week, all] = [tableFor(mode, 'week', day), tableFor(mode, 'all', day)];
      const standing =
        mode === 'daily' ? puzzles && { kind: 'puzzles' as const, ...puzzles } : standings[all];
      records.push({
        mode,
        standing,
        ranks: { week: await rankOf(tx, player, week), all: await rankOf(tx, player, all) },
      });
    }
    return {
      player,
      records,
      dailyStreak: { length: streakOn(puzzles?.streak, day), best: puzzles?.streak.best ?? 0 },
    };
  });
}

/** Stores nothing about someone who has not chosen. */
export const readTheme = (context: Context, member: string): Promise<Theme> =>
  context.store.transact(async (tx) => (await loadMember(tx, member)).theme);

/** Boards in play change at their next press. */
export const chooseTheme = (context: Context, member: string, theme: Theme): Promise<void> =>
  context.store.transact((tx) => changeMember(tx, member, () => ({ theme })));
