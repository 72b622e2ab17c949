import { isOver } from '../../../core/games/game.ts';
import type { Game } from '../../../core/games/record.ts';
import type { FieldsOf } from '../../../core/requests/button.ts';
import type { Where } from '../../../core/ui/view.ts';
import type { Report } from '../../../engine/state.ts';
import type { askButton } from '../buttons.ts';

/** What a board's message depends on, besides its game. */
export interface Moment extends Where {
  /** What it is waiting to have confirmed. */
  readonly asking?: FieldsOf<typeof askButton>['what'] | undefined;
  /** A campaign's tools have made way for its other buttons. */
  readonly showsMore?: boolean | undefined;
  /** It stays on the move that cleared a campaign's level, though the next is dealt. */
  readonly lingers?: boolean | undefined;
}

/** The last turn, unless it was played on the level before. */
export const reportOf = (game: Game): Report | undefined =>
  game.stage.actions.length > 0 ? game.last : undefined;

/** Whether a campaign's next level has been dealt, and not yet begun. */
export const isBetweenLevels = (game: Game): boolean =>
  !isOver(game) && game.cleared.length > 0 && game.stage.actions.length === 0;
