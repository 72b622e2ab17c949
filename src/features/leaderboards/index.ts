import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { standingsButton, statsButton } from './buttons.ts';
import { leaderboardCommand, pressOnLeaderboard } from './command.ts';
import { exportCommand } from './export.ts';
import { HONOURS } from './honours.ts';
import { showStats, statsCommand } from './stats.ts';

export { CategoryName, leaderboardButton, SeasonKey, statsButton } from './buttons.ts';
export { type Award, enterAwards, HONOURS } from './honours.ts';
export {
  newsOfSeason,
  type Podium,
  type SeasonNews,
  seasonPodiums,
  weekPodiums,
  winnersOf,
} from './podiums.ts';
export { seasonDays, seasonLine } from './season-lines.ts';

/** Reading the tables that other features fill: leaderboards, podiums, `stats` and the export. */
export const leaderboardsFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [leaderboardCommand, statsCommand],
  adminCommands: [exportCommand],
  buttons: [standingsButton.handle(pressOnLeaderboard), statsButton.handle((request) => showStats(request))],
  standings: [HONOURS],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
