// The bot helps nobody rehearse a board that is being played for a prize.

import type { Board } from '../engine/board.ts';
import { marksOfLive, marksOfMade } from '../engine/likeness.ts';
import { RULES, type Rules } from '../engine/modes.ts';
import { EMBARGO } from '../store/kinds.ts';
import { type Context, openDay } from './context.ts';
import { puzzleOf } from './daily/puzzles.ts';
import { DM, type Game } from './model.ts';
import { loadMember } from './people/members.ts';
import { loadSeat } from './people/seats.ts';
import { GAME } from './records.ts';
import { think } from './think.ts';

/** Whether a board plays like a daily that is still open, a running challenge, or an open ranked game of the member's. */
export async function isLiveBoard(
  context: Context,
  member: string,
  board: Board,
  rules: Rules,
): Promise<boolean> {
  const made = await think(marksOfMade(board, rules));
  const isAmong = async (boards: readonly Board[], theirRules: Rules): Promise<boolean> => {
    const live = new Set(await think(marksOfLive(boards, theirRules)));
    return made.some((mark) => live.has(mark));
  };

  const now = context.clock();
  for (const day of new Set([openDay(context, now), context.today(now).day]))
    if (await isAmong([(await puzzleOf(context, day)).board], RULES.daily)) return true;
  for (const { stage, state } of await rankedGamesOf(context, member))
    if (await isAmong([...new Set([stage.start.board, state.board])], RULES[state.mode])) return true;
  return (await context.store.transact((tx) => tx.getMany(EMBARGO, made))).some(Boolean);
}

const rankedGamesOf = ({ store }: Context, id: string): Promise<Game[]> =>
  store.transact(async (tx) => {
    const ids: string[] = [];
    for (const place of (await loadMember(tx, id)).places.filter((one) => one !== DM))
      ids.push(...(await loadSeat(tx, { id, place })).ranked.map(({ game }) => game));
    return (await tx.getMany(GAME, ids)).filter((game): game is Game => game?.stakes.kind === 'ranked');
  });
