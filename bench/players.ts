// Simulated players.

import type { Stage } from '../src/core/games/record.ts';
import { type Board, mowerCount } from '../src/engine/board.ts';
import { nextLevel } from '../src/engine/levels.ts';
import { temptingMoves } from '../src/engine/lookahead.ts';
import type { DealtMode, Rules } from '../src/engine/modes.ts';
import { RULES } from '../src/engine/modes.ts';
import type { Choice } from '../src/engine/moves.ts';
import { safeMoves } from '../src/engine/moves.ts';
import type { Random } from '../src/engine/random.ts';
import { draw } from '../src/engine/random.ts';
import { runToEnd } from '../src/engine/solver.ts';
import type { Action, State } from '../src/engine/state.ts';
import { begin } from '../src/engine/state.ts';
import { canPlay, step } from '../src/engine/step.ts';
import { MODE } from '../src/features/play/modes.ts';

const MAX_PRESSES = 300;

/** Whether waiting wins within `turns`. */
function waitingWins(state: State, turns: number): boolean {
  const next = turns > 0 ? step(state, 'wait')?.state : undefined;
  return next !== undefined && (next.status === 'won' || waitingWins(next, turns - 1));
}

/** Takes root when it can see the end, and keeps the other tools for a corner. */
function choose(state: State, depth: number, random: Random): Action {
  if (state.campaign && waitingWins(state, depth)) return 'take-root';
  const choices = movesFor(state.board, RULES[state.mode], depth);
  if (choices.length > 0) return draw(choices, random).move;
  return (['sprinkler', 'safe-teleport'] as const).find((tool) => canPlay(state, tool)) ?? 'teleport';
}

function dealGame(mode: DealtMode, random: Random): State {
  const dealing = MODE[mode].deal?.({ mode }, random);
  if (!dealing) throw new Error(`${mode} has no dealer`);
  return begin(mode, runToEnd(dealing).board, [random.next(), random.next(), random.next(), random.next()]);
}

/** A game of any safe steps, until there is none. */
export function wander(mode: DealtMode, random: Random): Stage {
  const [start, actions] = [dealGame(mode, random), [] as Action[]];
  for (let { board } = start; mowerCount(board) > 0; ) {
    const choices = safeMoves(board, RULES[mode]);
    if (choices.length === 0) break;
    const choice = draw(choices, random);
    actions.push(choice.move);
    board = choice.board;
  }
  return { start, actions };
}

/** A whole game, or as much as a patient player would play. */
export function playGame(mode: DealtMode, depth: number, random: Random): State {
  let state = dealGame(mode, random);
  while (state.status === 'playing' && state.turn < MAX_PRESSES) {
    const turn = step(state, choose(state, depth, random));
    if (!turn) throw new Error('The simulated player chose an action that cannot be played');
    state = turn.state;
    if (state.status === 'won' && state.campaign) state = runToEnd(nextLevel(state, state.campaign));
  }
  return state;
}

/** The moves that look best `depth` moves ahead or, with 0, every safe one. */
export const movesFor = (board: Board, rules: Rules, depth: number): Choice[] =>
  depth > 0 ? temptingMoves(board, rules, depth) : safeMoves(board, rules);
