import type { Category } from '../../core/tables/category.ts';
import type { StandingType } from '../../core/tables/standing.ts';
import type { DealtMode } from '../../engine/modes.ts';
import { newButton } from './buttons.ts';
import { RUNS_A_WEEK } from './limits.ts';
import { unfinishedRanked } from './results.ts';
import { SCORE, WINS } from './standings.ts';

const categoryOf = (mode: DealtMode, position: number, standings: StandingType): Category => ({
  name: mode,
  position,
  standings,
  periods: ['week', 'last-week', 'all', 'season'],
  play: newButton({ mode, audience: 'public' }),
  resetNotes: { after: 'admin.voided' },
  settle: unfinishedRanked,
});

/** The leaderboards of the modes that are dealt. */
export const PLAY_CATEGORIES: readonly Category[] = [
  categoryOf('classic', 10, WINS),
  categoryOf('quarry', 20, WINS),
  {
    ...categoryOf('campaign', 40, SCORE),
    footnote: async (_tx, _scope, period) =>
      period === 'all' ? undefined : (say) => say('leaderboard.runs', { runs: RUNS_A_WEEK }),
  },
];
