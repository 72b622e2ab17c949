import { difficultyOf, GARDENS } from '../src/engine/gardens.ts';
import { runToEnd } from '../src/engine/solver.ts';
import { allLevels } from '../src/features/gardens/book.ts';
import { report } from './report.ts';

/** Each level's par, and its difficulty by the yardstick. */
export function gardens(): void {
  for (const garden of GARDENS) {
    const levels = allLevels().filter((level) => level.garden === garden);
    report(
      garden,
      `par ${levels.map(({ par }) => par).join(' ')}; bits ${levels.map(({ board, par }) => runToEnd(difficultyOf(board, par))?.toFixed(1)).join(' ')}`,
    );
  }
}
