// A member's way through the puzzles of one server.

import { DM, type Player, type Tx } from '../../core/context.ts';
import { afterSilence } from '../../core/people/members.ts';
import { applyResets } from '../../core/people/resets.ts';
import { profileId } from '../../core/people/roster.ts';
import { changeStanding } from '../../core/tables/rows.ts';
import { allTime, type Table } from '../../core/tables/table.ts';
import { FIRST_RATING, ratingAfter, surplusOf } from './rating.ts';
import { PUZZLER, type Puzzler, type PuzzleTry } from './records.ts';
import { PUZZLE_RATING, PUZZLE_STREAK } from './standings.ts';

/** How many ratings their curve has, and for how many puzzles none is dealt to them twice. */
const KEPT = { ratings: 100, seen: 1000 };

const NEWCOMER: Puzzler = {
  ratings: [FIRST_RATING],
  tried: 0,
  solved: 0,
  ideas: {},
  run: 0,
  open: {},
  seen: '',
};

/** Someone who has had none gets a newcomer's. */
export async function loadPuzzler(tx: Tx, player: Player): Promise<Puzzler> {
  await applyResets(tx, player);
  return (await tx.get(PUZZLER, profileId(player))) ?? NEWCOMER;
}

/** The record goes with its member's profile. */
export const savePuzzler = (tx: Tx, player: Player, puzzler: Puzzler): void =>
  tx.set(PUZZLER, profileId(player), puzzler, player.scope === DM ? afterSilence(tx) : undefined);

/** As it stands. */
export const puzzleRatingOf = ({ ratings }: Puzzler): number => ratings.at(-1) ?? FIRST_RATING;

/** Their fingerprints with one more. */
export const withSeen = ({ seen }: Puzzler, print: string): string =>
  (seen + print).slice(-KEPT.seen * print.length);

async function settleRated(
  tx: Tx,
  player: Player,
  before: Puzzler,
  { idea, bits }: Pick<PuzzleTry, 'idea' | 'bits'>,
  score: number,
): Promise<Puzzler> {
  const from = puzzleRatingOf(before);
  const rating = ratingAfter(from, before.tried, bits, score);
  const [tried, solved] = [before.tried + 1, before.solved + Number(score > 0)];
  const own = before.ideas[idea] ?? { tried: 0, surplus: 0 };
  await changeStanding(tx, player, allTime('puzzles'), PUZZLE_RATING, () => ({
    kind: 'puzzle-rating' as const,
    rating,
    solved,
    tried,
  }));
  return {
    ...before,
    ratings: [...before.ratings, rating].slice(-KEPT.ratings),
    tried,
    solved,
    ideas: {
      ...before.ideas,
      [idea]: { tried: own.tried + 1, surplus: own.surplus + surplusOf(from, bits, score) },
    },
  };
}

async function settleStreak(tx: Tx, player: Player, before: Puzzler, score: number): Promise<Puzzler> {
  const run = score > 0 ? before.run + 1 : 0;
  await changeStanding(tx, player, allTime('streak'), PUZZLE_STREAK, (row) => ({
    kind: 'puzzle-streak' as const,
    best: Math.max(run, row?.best ?? 0),
  }));
  return { ...before, run };
}

/** Counts the open puzzle of one purpose, if it is that game. Gives what it did to the rating. */
export async function settlePuzzle(
  tx: Tx,
  player: Player,
  purpose: 'rated' | 'streak',
  game: string,
  score: number,
): Promise<PuzzleTry['rating']> {
  const before = await loadPuzzler(tx, player);
  const open = before.open[purpose];
  if (open?.game !== game) return undefined;
  const after = await (purpose === 'rated'
    ? settleRated(tx, player, before, open, score)
    : settleStreak(tx, player, before, score));
  savePuzzler(tx, player, { ...after, open: { ...after.open, [purpose]: undefined } });
  return purpose === 'rated' ? { from: puzzleRatingOf(before), to: puzzleRatingOf(after) } : undefined;
}

/** Starts a member afresh in whichever tables they have left. A puzzle that is open there counts no more. */
export async function leavePuzzleTables(
  tx: Tx,
  player: Player,
  goes: (table: Table) => boolean,
): Promise<void> {
  const before = await tx.get(PUZZLER, profileId(player));
  if (!before) return;
  const { seen, run, open } = before;
  const rated = goes(allTime('puzzles')) ? NEWCOMER : before;
  const streak = goes(allTime('streak')) ? NEWCOMER : { run, open };
  savePuzzler(tx, player, {
    ...rated,
    seen,
    run: streak.run,
    open: { rated: rated.open.rated, streak: streak.open.streak },
  });
}
