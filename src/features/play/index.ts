import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { storeJob } from '../../core/jobs/handlers.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { asAdmin } from '../../core/requests/guards.ts';
import { BOARD_BUTTONS } from './board-buttons.ts';
import { adminEndButton, resumeButton } from './buttons.ts';
import { PLAY_CATEGORIES } from './categories.ts';
import { playCommand, START_BUTTONS } from './command.ts';
import { isOwnRankedBoard } from './embargo.ts';
import { endableGames, pressToEndGame } from './end-game.ts';
import { gamesInDossier, unfinishedIn, withdrawFromGames } from './history.ts';
import { CHANNEL, DRAFT, RUNS, VOTE } from './records.ts';
import { LIVE_BOARD } from './replies.ts';
import { pressToResume, unfinishedAmong } from './resume.ts';
import { REVIEW_BUTTONS } from './review-buttons.ts';
import { unrankIfBarred, voidRanked } from './settlement.ts';
import { SCORE, WINS } from './standings.ts';
import { endVote } from './turn.ts';
import { RANKED, UNRANKED } from './types.ts';

export { guideButton, PLAY_CLASSIC, replayButton, reviewButton } from './buttons.ts';
export { finishedGame } from './coaching.ts';
export { startCopy, startFrom } from './command.ts';
export { isLiveBoard, playsLike } from './embargo.ts';
export { addToHistory } from './history.ts';
export { NOTHING_TO_RESUME } from './refusals.ts';
export { newBoard, updateBoard } from './replies.ts';
export { unfinishedAmong } from './resume.ts';
export { keysFor, loadGame, prefetchFor, readGame, saveGame, show } from './saving.ts';
export { beginOn, newGame } from './start.ts';
export { askControl, helpControl, playOnControl, pressOn } from './views/controls.ts';
export { lookBack, remixControl, remixOf, usualEndButtons } from './views/end-buttons.ts';
export { bestLineView } from './views/review.ts';

/** Classic, quarry and campaign, and the board that every type of game is played on. */
export const playFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [playCommand],
  buttons: [
    ...BOARD_BUTTONS,
    ...START_BUTTONS,
    ...REVIEW_BUTTONS,
    resumeButton.handle(pressToResume),
    adminEndButton.handle(asAdmin(pressToEndGame)),
  ],
  records: [CHANNEL, DRAFT, RUNS],
  jobs: [storeJob(VOTE, (tx, { game }) => endVote(tx, game))],
  live: [LIVE_BOARD],
  gameTypes: [RANKED, UNRANKED],
  standings: [WINS, SCORE],
  categories: PLAY_CATEGORIES,
  on: { profileErased: withdrawFromGames, tablesLeft: voidRanked, disqualified: unrankIfBarred },
  unfinished: async (tx, actor) => unfinishedAmong(tx, unfinishedIn(await loadProfile(tx, actor))),
  endable: endableGames,
  isLiveBoard: isOwnRankedBoard,
  dossier: gamesInDossier,
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
