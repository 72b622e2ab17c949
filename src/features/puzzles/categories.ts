import type { Category } from '../../core/tables/category.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted } from '../../core/ui/format.ts';
import { IDEAS, type Idea } from '../../engine/ideas.ts';
import { puzzleButton } from './buttons.ts';
import { loadPuzzler, puzzleRatingOf } from './puzzler.ts';
import type { Puzzler } from './records.ts';
import { PUZZLE_RATING, PUZZLE_STREAK } from './standings.ts';

/** Fewer tries at an idea tell nothing of it. */
const TELLING_TRIES = 3;

/** The idea at which a member does worst for their rating, once there are two to compare. */
function weakestOf({ ideas }: Puzzler): Idea | undefined {
  const known = IDEAS.flatMap((idea) => {
    const { tried = 0, surplus = 0 } = ideas[idea] ?? {};
    return tried >= TELLING_TRIES ? { idea, mean: surplus / tried } : [];
  });
  return known.length > 1 ? known.sort((a, b) => a.mean - b.mean)[0]?.idea : undefined;
}

function weakness(say: Translate, puzzler: Puzzler): string {
  const idea = weakestOf(puzzler);
  return idea ? say('puzzle.weakest', { theme: say(`choice.${idea}`) }) : say('puzzle.no-weakest');
}

/** The two tables. */
export const PUZZLE_CATEGORIES: readonly Category[] = [
  {
    name: 'puzzles',
    position: 52,
    standings: PUZZLE_RATING,
    periods: ['all'],
    play: puzzleButton({ purpose: 'rated' }),
    async details(tx, player) {
      const puzzler = await loadPuzzler(tx, player);
      const { ratings, tried } = puzzler;
      const course = {
        count: ratings.length - 1,
        from: ratings[0] ?? 0,
        to: puzzleRatingOf(puzzler),
        best: Math.max(...ratings),
      };
      return tried > 0 ? (say) => dotted(say('puzzle.course', course), weakness(say, puzzler)) : undefined;
    },
    async chart(tx, player) {
      const puzzler = await loadPuzzler(tx, player);
      if (puzzler.tried === 0) return undefined;
      return (say) => ({
        kind: 'curve',
        title: say('puzzle.curve'),
        corner: String(puzzleRatingOf(puzzler)),
        values: puzzler.ratings,
        caption: weakness(say, puzzler),
      });
    },
  },
  {
    name: 'streak',
    position: 54,
    standings: PUZZLE_STREAK,
    periods: ['all'],
    play: puzzleButton({ purpose: 'streak' }),
  },
];
