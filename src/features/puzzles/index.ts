import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { profileId } from '../../core/people/roster.ts';
import { control } from '../../core/ui/view.ts';
import { unfinishedAmong } from '../play/index.ts';
import { puzzleButton } from './buttons.ts';
import { PUZZLE_CATEGORIES } from './categories.ts';
import { PUZZLE_BUTTONS, puzzleCommand } from './command.ts';
import { isOwnPuzzle, openPuzzlesOf } from './dealing.ts';
import { leavePuzzleTables, loadPuzzler, puzzleRatingOf } from './puzzler.ts';
import { PUZZLER, STOCK } from './records.ts';
import { PUZZLE_RATING, PUZZLE_STREAK } from './standings.ts';
import { RESTOCK_JOB } from './stock.ts';
import { PUZZLE_TRY } from './type.ts';

/** Endless puzzles at a member's own strength, rated or in a streak. */
export const puzzlesFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [puzzleCommand],
  buttons: PUZZLE_BUTTONS,
  records: [PUZZLER, STOCK],
  jobs: [RESTOCK_JOB],
  gameTypes: [PUZZLE_TRY],
  standings: [PUZZLE_RATING, PUZZLE_STREAK],
  categories: PUZZLE_CATEGORIES,
  on: {
    profileErased: async (tx, player) => tx.delete(PUZZLER, profileId(player)),
    tablesLeft: leavePuzzleTables,
  },
  unfinished: async (tx, actor) => unfinishedAmong(tx, await openPuzzlesOf(tx, actor)),
  async offer(tx, actor) {
    const rating = puzzleRatingOf(await loadPuzzler(tx, actor));
    return {
      text: (say) => say('offer.puzzle', { rating }),
      control: (say) => control(say('title.puzzle'), puzzleButton({ purpose: 'rated' })),
    };
  },
  gamesInUse: openPuzzlesOf,
  isLiveBoard: isOwnPuzzle,
  dossier: async (tx, player) => ({ puzzles: await tx.get(PUZZLER, profileId(player)) }),
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
