import type { Context } from '../context.ts';
import { streakOn } from '../daily/daily-results.ts';
import { harvestOf } from '../gardens/book.ts';
import type { Player, Server, Standing, ThemeName } from '../model.ts';
import { CONTESTS } from '../model.ts';
import { CONTEST, type ModeRow } from '../modes.ts';
import type { ContestRecord, Stats } from '../outcome.ts';
import { unfinishedRanked } from '../ranking/results.ts';
import { allTime, nameOf, tableFor } from '../ranking/table.ts';
import { rankOf } from '../ranking/tables.ts';
import { beginRating } from '../ranking/upgrade.ts';
import { MEMBER, SERVER } from '../records.ts';
import { changeMember, loadMember } from './members.ts';
import { loadSeat } from './seats.ts';

/** Settles an expired game first, so that the streak shown is true. */
export function readStats(context: Context, player: Player): Promise<Stats> {
  return context.store.transact(async (tx) => {
    await beginRating(tx, player.place);
    await unfinishedRanked(tx, player);
    const { day } = context.today(tx.now);
    const { standings } = await loadSeat(tx, player);
    const { puzzles, gardens } = await loadMember(tx, player.id);
    const everywhere: Partial<Record<ModeRow['ranking'], Standing>> = {
      puzzles: puzzles && { kind: 'puzzles', ...puzzles },
      flowers: harvestOf(gardens?.best),
    };
    const records: ContestRecord[] = [];
    for (const contest of CONTESTS) {
      const [week, all] = [tableFor(contest, 'week', day), allTime(contest)];
      const standing = everywhere[CONTEST[contest].ranking] ?? standings[nameOf(all)];
      records.push({
        contest,
        standing,
        ranks: { week: await rankOf(tx, player, week), all: await rankOf(tx, player, all) },
      });
    }
    return {
      player,
      records,
      dailyStreak: { length: streakOn(context, puzzles?.streak, day), best: puzzles?.streak.best ?? 0 },
    };
  });
}

/** Stores nothing about someone who has not chosen. */
export const readTheme = (context: Context, member: string): Promise<ThemeName> =>
  context.store.transact(async (tx) => (await loadMember(tx, member)).theme);

/** Boards in play change at their next press. */
export const chooseTheme = (context: Context, member: string, theme: ThemeName): Promise<void> =>
  context.store.transact((tx) => changeMember(tx, member, () => ({ theme })));

/** What every request asks first: the languages that a player and their server have chosen, and that server's record. */
export const chosenLanguages = (
  { store }: Context,
  { id, place }: Player,
): Promise<{ own?: string; shared?: string; record?: Server }> =>
  store.glance(async (records) => {
    const [member, server] = await Promise.all([records.get(MEMBER, id), records.get(SERVER, place)]);
    return { own: member?.language, shared: server?.language, record: server };
  });

/** Giving none follows their client again. */
export const chooseLanguage = (
  { store }: Context,
  member: string,
  language: string | undefined,
): Promise<void> => store.transact((tx) => changeMember(tx, member, () => ({ language })));
