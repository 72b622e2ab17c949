// What can be done with a finished game. Only the last row starts another.

import { hasCoach, isEmbargoed } from '../../../core/games/game.ts';
import type { Shown } from '../../../core/games/game-type.ts';
import type { Game } from '../../../core/games/record.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import {
  type Control,
  challengeControl,
  control,
  homeControl,
  type Rows,
  type Where,
} from '../../../core/ui/view.ts';
import { leaderboardButton, statsButton } from '../../leaderboards/index.ts';
import { copyButton, replayButton, reviewButton } from '../buttons.ts';

/** Review, Replay and "Try this board", as far as the game may be looked back on. */
export function lookBack(
  say: Translate,
  shown: Shown,
): Record<'review' | 'replay' | 'copy', Control | false> {
  const [isOpen, game] = [!isEmbargoed(shown), shown.game.id];
  return {
    review: isOpen && hasCoach(shown.game) && control(say('button.review'), reviewButton({ game })),
    replay: isOpen && control(say('button.replay'), replayButton({ game })),
    copy: isOpen && control(say('button.copy'), copyButton({ game })),
  };
}

/** Opens a finished game's board in the editor, if there is one and the board is no secret. */
export const remixControl = (say: Translate, shown: Shown, where: Where): Control | false =>
  !isEmbargoed(shown) && remixOf(say, shown.game, where);

/** The same for a game whose board is never a secret. */
export const remixOf = (say: Translate, { id }: Game, { registry: { shortcuts } }: Where): Control | false =>
  shortcuts.remix !== undefined && control(say('button.remix'), shortcuts.remix(id));

/** Those, the leaderboard, and the `next` game. While its board is secret, `instead` takes the place of the copy. */
export function usualEndButtons(
  say: Translate,
  shown: Shown,
  where: Where,
  next: Control,
  instead?: Control | false,
): Rows {
  const { review, replay, copy } = lookBack(say, shown);
  const { categories, shortcuts } = where.registry;
  const category =
    where.abilities.hasLeaderboards && categories.get(shown.game.type.metric ?? shown.game.state.mode);
  const table = category
    ? control(say('button.leaderboard'), leaderboardButton(category.name, category.periods[0]))
    : control(say('button.stats'), statsButton());
  const past =
    isEmbargoed(shown) &&
    shortcuts.pastDailies !== undefined &&
    control(say('button.past'), shortcuts.pastDailies);
  return [
    [table, review, replay, past],
    [copy || instead, remixControl(say, shown, where), challengeControl(say, where)],
    [next, homeControl(say, where)],
  ];
}
