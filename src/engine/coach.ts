import type { Board } from './board.ts';
import { chase } from './chase.ts';
import { RULES, type Rules } from './modes.ts';
import type { Move } from './moves.ts';
import { type Search, type SearchOptions, solve, type Verdict } from './solver.ts';
import type { Action, State } from './state.ts';
import { canPlay, replay, sprinkled } from './step.ts';

/** The positions that one search of the coach's may look at. */
export const COACH_BUDGET = 40_000;

/** The shortest win or, where that takes too long to prove, any win. */
export function* advise<Tool = never>(
  board: Board,
  rules: Rules,
  budget = COACH_BUDGET,
  tool?: SearchOptions<Tool>['tool'],
): Search<Verdict<Move | Tool>> {
  const some = yield* solve(board, rules, { goal: 'any', budget, tool });
  if (some.kind !== 'win') return some;
  const shortest = yield* solve(board, rules, { goal: 'shortest', budget, tool });
  return shortest.kind === 'win' ? shortest : some;
}

const SPRINKLER: SearchOptions<'sprinkler'>['tool'] = {
  name: 'sprinkler',
  use(board) {
    const cleared = sprinkled(board);
    return cleared && chase(cleared).board;
  },
};

/** A sure win from where a game stands, with the sprinkler if that is still charged. */
export const hintFor = ({ board, mode, campaign }: State): Search<Verdict<Action>> =>
  advise(board, RULES[mode], COACH_BUDGET, campaign?.sprinkler ? SPRINKLER : undefined);

/** With no sure win, the least risky way on. */
export const lastResort = (state: State): 'safe-teleport' | 'sprinkler' | 'teleport' | undefined =>
  (['safe-teleport', 'sprinkler', 'teleport'] as const).find((action) => canPlay(state, action));

/** What a finished game has to teach. */
export type Review =
  | {
      /** The last position with a forced win that did not lead to one. */
      readonly kind: 'slip';
      readonly state: State;
      /** Nothing if the game was left there. */
      readonly played: Action | undefined;
      readonly line: readonly Move[];
    }
  /** `clean`: won, and no forced win was ever let go. `hopeless`: there never was one. */
  | { readonly kind: 'clean' | 'hopeless' | 'undecided' };

/** Works back from the end of a game. Every position of a review shares one budget. */
export function* review(start: State, actions: readonly Action[], budget = 4 * COACH_BUDGET): Search<Review> {
  const rules = RULES[start.mode];
  const states = [start, ...replay(start, actions).map((turn) => turn.state)];
  const won = states.at(-1)?.status === 'won';
  let nextIsWon = won;
  let left = budget;

  for (const [index, state] of [...states.entries()].reverse()) {
    if (state.status !== 'playing') continue;
    const verdict = yield* solve(state.board, rules, { goal: 'any', budget: Math.min(left, COACH_BUDGET) });
    left -= verdict.states;
    if (verdict.kind === 'undecided') return { kind: 'undecided' };
    if (verdict.kind === 'win' && !nextIsWon) {
      const best = yield* advise(state.board, rules);
      return {
        kind: 'slip',
        state,
        played: actions[index],
        line: (best.kind === 'win' ? best : verdict).line,
      };
    }
    nextIsWon = verdict.kind === 'win';
  }
  return { kind: won ? 'clean' : 'hopeless' };
}
