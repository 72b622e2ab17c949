import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { type Board, boardOf, type Piece, piecesOf, squaresOf } from './board.ts';
import { appraise, hasObviousStart, type Idea, isFit, pruned, type Themed, TRICKY_BITS } from './ideas.ts';
import { draw, type Random } from './random.ts';
import type { Search } from './solver.ts';
import type { Square } from './square.ts';

/** The easiest and the hardest that are aimed at. */
export const BITS = { min: 1.5, max: 9.4 } as const;

/** What each idea strews on the lawn, beside Tuft, mowers and rocks. */
const PIECES: Readonly<Record<Idea, readonly Piece[]>> = {
  plain: [],
  pushing: ['wreck', 'wreck'],
  mud: Array(7).fill('mud'),
  molehills: ['molehill', 'molehill'],
  gnomes: ['gnome', 'gnome'],
  strimmers: ['strimmer'],
};

/** How often a puzzle that is too easy or too hard is changed, before a fresh one is tried. */
const CHANGES_A_BIT = 20;

/** In bits: by how much a change may be for the worse, what an obvious start counts for at the top end, and how near will do. */
const DRIFT = 0.3;
const OBVIOUS = 2;
const NEAR = 0.6;

function scatter(idea: Idea, bits: number, random: Random): Board {
  const side = bits < 6 ? 8 : 9;
  const size = { width: side, height: side };
  const free = squaresOf(size);
  const some = (piece: Piece, most: number, least = 0): Piece[] =>
    Array(uniformInt(random, least, most)).fill(piece);
  const pieces: Piece[] = [
    'tuft',
    ...PIECES[idea],
    ...some('rock', 3),
    ...some('mower', 2 + Math.round(bits / 2), 2),
  ];
  return boardOf(
    size,
    pieces.map((piece) => [draw(free, random), piece]),
  );
}

/** The same board with one piece moved, or one more mower or rock. */
function changed(board: Board, random: Random): Board {
  const pieces = piecesOf(board);
  const free = squaresOf(board).filter((square) => pieces.every(([taken]) => taken !== square));
  const [, piece]: [Square, Piece] =
    uniformInt(random, 0, 2) > 0
      ? draw(pieces, random)
      : [0, draw<Piece>(['mower', 'mower', 'rock'], random)];
  return boardOf(board, [...pieces, [draw(free, random), piece]]);
}

/** One try at a puzzle of about so many bits: it changes a board for as long as that brings it nearer. */
export function* tryThemed(idea: Idea, bits: number, random: Random): Search<Themed | undefined> {
  let [latest, gap]: [Themed | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (let tries = 0; tries < CHANGES_A_BIT * bits; tries++) {
    const puzzle: Themed | undefined = yield* appraise(
      latest ? changed(latest.board, random) : scatter(idea, bits, random),
      idea,
    );
    yield;
    if (!puzzle || Math.abs(puzzle.bits - bits) > gap + DRIFT) continue;
    const own: number =
      Math.abs(puzzle.bits - bits) + (bits >= TRICKY_BITS && (yield* hasObviousStart(puzzle)) ? OBVIOUS : 0);
    if (own > gap + DRIFT) continue;
    [latest, gap] = [puzzle, own];
    const bare = gap <= NEAR && (yield* isFit(puzzle)) && (yield* pruned(puzzle));
    if (bare && (yield* isFit(bare))) return bare;
  }
  return undefined;
}

/** Tries until it has one that is within `leeway` of so many bits. */
export function* dealThemed(idea: Idea, bits: number, random: Random, leeway = 1): Search<Themed> {
  for (;;) {
    const puzzle = yield* tryThemed(idea, bits, random);
    if (puzzle && Math.abs(puzzle.bits - bits) <= leeway) return puzzle;
  }
}
