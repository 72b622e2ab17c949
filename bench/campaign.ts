import { dealLevel, nextLevel } from '../src/engine/levels.ts';
import { temptingMoves } from '../src/engine/lookahead.ts';
import { RULES } from '../src/engine/modes.ts';
import { draw, type Random, randomFrom } from '../src/engine/random.ts';
import { runToEnd } from '../src/engine/solver.ts';
import { type Action, begin, type State } from '../src/engine/state.ts';
import { canPlay, step } from '../src/engine/step.ts';
import { median, percentile, report, SEED } from './report.ts';

const RUNS = 500;
const MAX_PRESSES = 300;

/** Whether waiting wins within `turns`. */
function waitingWins(state: State, turns: number): boolean {
  const next = turns > 0 ? step(state, 'wait')?.state : undefined;
  return next !== undefined && (next.status === 'won' || waitingWins(next, turns - 1));
}

/** Takes root when it can see the end, and keeps the other tools for a corner. */
function choose(state: State, depth: number, random: Random): Action {
  if (waitingWins(state, depth)) return 'take-root';
  const choices = temptingMoves(state.board, RULES.campaign, depth);
  if (choices.length > 0) return draw(choices, random).move;
  return (['sprinkler', 'safe-teleport'] as const).find((tool) => canPlay(state, tool)) ?? 'teleport';
}

function run(depth: number, random: Random): State {
  const board = runToEnd(dealLevel(1, random));
  let state = begin('campaign', board, [random.next(), random.next(), random.next(), random.next()]);
  while (state.status === 'playing' && state.turn < MAX_PRESSES) {
    const turn = step(state, choose(state, depth, random));
    if (!turn) throw new Error('The simulated player chose an action that cannot be played');
    state = turn.state;
    if (state.status === 'won' && state.campaign) state = runToEnd(nextLevel(state, state.campaign));
  }
  return state;
}

/** The campaign's length for simulated players who look one, two and three moves ahead. */
export function campaign(): void {
  for (const depth of [2, 1, 3]) {
    const random = randomFrom(SEED);
    const ends = Array.from({ length: RUNS }, () => run(depth, random));
    const presses = ends.map((state) => state.turn);
    const levels = ends.map((state) => state.campaign?.level ?? 0);
    const early = levels.filter((level) => level === 1).length / RUNS;
    const met = median(presses) >= 40 && median(presses) <= 80 && early < 0.05;
    report(
      `${depth} ahead, ${RUNS} runs`,
      `median ${median(presses)} presses (quartiles ${percentile(presses, 0.25)} and ${percentile(presses, 0.75)}), ` +
        `median level ${median(levels)}, ${(100 * early).toFixed(1)}% end on level 1`,
      depth === 2 ? { is: 'median 40 to 80, under 5% on level 1', met } : undefined,
    );
  }
}
