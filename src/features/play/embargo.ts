// The bot helps nobody rehearse a board that is being played for a prize.

import { type Context, DM, transact } from '../../core/context.ts';
import { type Game, getGames } from '../../core/games/record.ts';
import { loadMember } from '../../core/people/members.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { runInSlices } from '../../core/slices.ts';
import type { Board } from '../../engine/board.ts';
import { marksOfLive, marksOfMade } from '../../engine/likeness.ts';
import { RULES, type Rules } from '../../engine/modes.ts';
import { RANKED } from './types.ts';

/** Whether any of some boards plays like the one that has these `marks`. */
export async function playsLike(
  marks: readonly string[],
  boards: readonly Board[],
  rules: Rules,
): Promise<boolean> {
  const live = new Set(await runInSlices(marksOfLive(boards, rules)));
  return marks.some((mark) => live.has(mark));
}

/** Whether a board plays like one that any feature has up for a prize. */
export async function isLiveBoard(
  context: Context,
  member: string,
  board: Board,
  rules: Rules,
): Promise<boolean> {
  const marks = await runInSlices(marksOfMade(board, rules));
  for (const feature of context.registry.features)
    if (await feature.isLiveBoard?.(context, member, marks)) return true;
  return false;
}

/** Whether it plays like an open ranked game of the member's, in any server. */
export async function isOwnRankedBoard(
  context: Context,
  member: string,
  marks: readonly string[],
): Promise<boolean> {
  for (const { stage, state } of await rankedGamesOf(context, member))
    if (await playsLike(marks, [...new Set([stage.start.board, state.board])], RULES[state.mode]))
      return true;
  return false;
}

const rankedGamesOf = (context: Context, id: string): Promise<Game[]> =>
  transact(context, async (tx) => {
    const ids: string[] = [];
    for (const scope of (await loadMember(tx, id)).scopes.filter((one) => one !== DM))
      ids.push(...(await loadProfile(tx, { id, scope })).ranked.map(({ game }) => game));
    return (await getGames(tx, ids)).filter((game) => game.type === RANKED);
  });
