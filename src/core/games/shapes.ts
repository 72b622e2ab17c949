// The engine's types, as they are stored.

import { z } from 'zod';
import { type Board, type Features, SIDE } from '../../engine/board.ts';
import type { Options } from '../../engine/deal.ts';
import { IDEAS } from '../../engine/ideas.ts';
import { MODES } from '../../engine/modes.ts';
import { MOVES } from '../../engine/moves.ts';
import type { Puzzle } from '../../engine/puzzle.ts';
import type { Square } from '../../engine/square.ts';
import { ACTIONS, type Campaign, type Report, type State } from '../../engine/state.ts';
import { FIRST_RELEASE } from '../../first-release.ts';
import { Count, listOf, objectOf, respelt, respeltWord } from '../shapes.ts';

const { fields, actions, statuses } = FIRST_RELEASE;
const BoardSide = z.int().min(SIDE.min).max(SIDE.max);

const isSquare = (value: unknown): boolean => typeof value === 'number' && value === (value & 4095);
export const SquareShape = z.custom<Square>(isSquare);
/** Every press reads and writes hundreds, so they are checked in one loop. */
export const Squares = z.custom<readonly Square[]>((value) => Array.isArray(value) && value.every(isSquare));
export const SeedShape = z.array(z.int32()).length(4).readonly();
export const ActionShape = respeltWord(ACTIONS, actions);

export const BoardShape = respelt(
  objectOf<Board>({
    width: BoardSide,
    height: BoardSide,
    tuft: SquareShape,
    mowers: Squares,
    strimmers: Squares,
    wrecks: Squares,
    rocks: Squares,
    features: objectOf<Features>({
      mud: Squares,
      molehills: Squares,
      gnomes: Squares,
      stuck: Squares,
    }).optional(),
  }),
  fields,
);

export const StateShape = objectOf<State>({
  mode: z.enum(MODES),
  board: BoardShape,
  turn: Count,
  status: respeltWord(['playing', 'won', 'mown', 'cornered'], statuses),
  seed: SeedShape,
  campaign: respelt(
    objectOf<Campaign>({ level: Count, score: Count, sprinkler: z.boolean(), safeTeleports: Count }),
    fields,
  ).optional(),
});

export const ReportShape = objectOf<Report>({
  action: ActionShape,
  from: SquareShape,
  crashes: Squares,
  points: Count,
  earnings: z.object({ mowers: Count, strimmers: Count, bonus: Count, safeTeleports: Count }).optional(),
  incident: z.enum(['pushed', 'crushed', 'burrowed', 'gnome', 'mud']).optional(),
  cause: z.enum(['wreck', 'no-push', 'mower', 'reach', 'strimmer', 'rooted']).optional(),
});

export const OptionsShape = respelt(
  objectOf<Options>({ size: BoardSide.optional(), rocks: Count.optional(), mowers: Count.optional() }),
  fields,
);

export const PuzzleShape = objectOf<Puzzle>({
  board: BoardShape,
  line: listOf(z.enum(MOVES)),
  share: z.number().optional(),
  idea: z.enum(IDEAS).optional(),
});
