// Searches for garden levels, and prints the best of each difficulty: node build/scripts/find-levels.js GARDEN SECONDS

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { z } from 'zod';
import type { Board } from '../src/engine/board.ts';
import { squaresOf } from '../src/engine/board.ts';
import { makeBoardCode } from '../src/engine/board-code.ts';
import { difficultyOf, GARDENS } from '../src/engine/gardens.ts';
import { RULES } from '../src/engine/modes.ts';
import type { Move } from '../src/engine/moves.ts';
import { safeMoves } from '../src/engine/moves.ts';
import { ANY_SEED, draw, randomFrom } from '../src/engine/random.ts';
import { runToEnd, solve } from '../src/engine/solver.ts';
import type { Square } from '../src/engine/square.ts';
import { begin } from '../src/engine/state.ts';
import { replay, takeRoot } from '../src/engine/step.ts';

const garden = z.enum(GARDENS).exclude(['lessons']).parse(process.argv[2]);
const until = performance.now() + 1000 * Number(process.argv[3] ?? 30);
const random = randomFrom([4801, 907, GARDENS.indexOf(garden), 1]);
const between = (min: number, max: number): number => uniformInt(random, min, max);

const shortest = (board: Board, push = true): readonly Move[] | undefined => {
  const verdict = runToEnd(solve(board, { ...RULES.gardens, push }, { goal: 'shortest', budget: 1500 }));
  return verdict.kind === 'win' ? verdict.line : verdict.kind === 'none' ? undefined : [];
};

function scatter(): Board {
  const size = between(8, 9);
  const free = squaresOf({ width: size, height: size });
  const take = (length: number): Square[] =>
    Array.from({ length }, () => draw(free, random)).sort((a, b) => a - b);
  const features = {
    mud: take(garden === 'bog' ? between(4, 12) : 0),
    molehills: take(garden === 'meadow' ? 2 : 0),
    gnomes: take(garden === 'corner' ? between(1, 3) : 0),
    stuck: [],
  };
  const pieces = {
    mowers: take(between(2, 8)),
    strimmers: [],
    wrecks: take(garden === 'lawn' ? between(0, 3) : 0),
    rocks: take(between(0, 4)),
  };
  return {
    width: size,
    height: size,
    tuft: draw(free, random),
    ...pieces,
    features: garden === 'lawn' ? undefined : features,
  };
}

/** A level must need its idea, and be more than waiting or running one way. */
function appeal(board: Board): { line: readonly Move[]; score: number } | undefined {
  const line = shortest(board);
  if (!line || line.length < 3 || line.length > 12 || !takeRoot(board).mown) return undefined;
  const without = garden === 'lawn' ? shortest(board, false) : shortest({ ...board, features: undefined });
  if (without && without.length <= line.length) return undefined;
  const turns = replay(begin('gardens', board, ANY_SEED), line);
  const idea = { lawn: /pushed|crushed/, bog: /mud/, meadow: /burrowed/, corner: /gnome/ }[garden];
  const uses = turns.filter(({ report }) => idea.test(report.incident ?? '')).length;
  const choices = [board, ...turns.slice(0, -1).map(({ state }) => state.board)].filter(
    (one) => safeMoves(one, RULES.gardens).length > 1,
  ).length;
  if (uses === 0 || choices < 0.75 * line.length) return undefined;
  const waits = line.filter((move) => move === 'wait').length;
  const clutter = board.rocks.length + board.wrecks.length + (board.features?.mud.length ?? 0) / 2;
  return {
    line,
    score: (without ? 0 : 3) + Math.min(uses, 3) + new Set(line).size - 1.5 * waits - clutter / 2,
  };
}

const best = new Map<number, { score: number; text: string }>();
while (performance.now() < until) {
  const board = scatter();
  const found = appeal(board);
  if (!found) continue;
  const bits = runToEnd(difficultyOf(board, found.line.length)) ?? 0;
  const band = Math.floor(2 * bits);
  if (found.score > (best.get(band)?.score ?? Number.NEGATIVE_INFINITY)) {
    best.set(band, {
      score: found.score,
      text: [bits.toFixed(2), found.score, makeBoardCode(board), found.line.join(',')].join(' '),
    });
  }
}
for (const [, { text }] of [...best].sort(([a], [b]) => a - b)) console.log(text);
