import type { z } from 'zod';
import type { Garden } from '../../engine/gardens.ts';
import type { Report } from '../../engine/state.ts';
import type { Scene, ThemeName } from '../../render/scene.ts';
import type { Day, Today } from '../calendar.ts';
import type { Player, Tx } from '../context.ts';
import type { Refusal } from '../requests/refusal.ts';
import type { Translate } from '../ui/catalogue.ts';
import type { Control, Rows, Where } from '../ui/view.ts';
import type { Game } from './record.ts';

/** A game, with all else that its message needs. */
export interface Shown<Data = unknown> {
  readonly kind: 'shown';
  readonly game: Game<Data>;
  readonly theme: ThemeName;
  readonly today: Today;
  /** The earliest day whose daily can still be finished. */
  readonly openDay: Day;
  readonly now: number;
  /** Whether a hint would end the owner's other unranked game. Known only when they are about to be asked. */
  readonly displaces?: boolean;
  /** The press was taken for a double tap, and not played. */
  readonly held?: boolean;
  /** The press was made on an earlier turn, and not played. */
  readonly isStale?: boolean;
  /** It is the first game of someone who has not opened the gardens. */
  readonly isFirst?: boolean;
}

/** What most use cases give. */
export type Outcome = Shown | Refusal;

/** What a game's type can tell of its board. */
export interface About {
  readonly par?: number;
  /** The day or the week for which it counts. */
  readonly day?: Day;
  readonly week?: Day;
  /** The garden that it is drawn in. */
  readonly garden?: Garden;
}

/** A kind of game: all in which it differs from the others. What it leaves out is as in a game of a member's own. */
export interface GameType<Data = unknown> {
  /** Of the fields that it adds to a game's record. It must fit no other type's. */
  readonly schema: z.ZodType<Data>;
  /** It follows its player from server to server. */
  readonly travels?: boolean;
  /** Turns can be taken back, even the last. Such a game needs no guard against a slip, and gets no coach. */
  readonly hasUndo?: boolean;
  /** Its label in the metrics, and its leaderboard, if not its mode's. */
  readonly metric?: string;
  about?(data: Data): About;
  /** Whether others may still play its board for a prize. */
  isSecret?(data: Data, time: Pick<Shown, 'openDay' | 'now'>): boolean;

  /** The game as it now stands, if time alone can end it. */
  onLoad?(tx: Tx, game: Game<Data>): Promise<Game>;
  /** The channel to which it is tied by a deadline. */
  homeOf?(tx: Tx, game: Game<Data>): Promise<string | undefined>;
  onResume?(tx: Tx, game: Game<Data>, player: Player): Promise<void>;
  /** Either may give the game back changed, or stopped. A hint with a move in it otherwise makes the game unranked. */
  onTurn?(tx: Tx, game: Game<Data>): Promise<Game | undefined>;
  onHint?(tx: Tx, game: Game<Data>): Promise<Game>;
  /** Stores what follows from its end, and gives it back with its news. The caller saves it. */
  onEnd(tx: Tx, game: Game<Data>, player: Player): Promise<Game>;
  onErase?(tx: Tx, game: Game<Data>): Promise<void>;

  /** What it is called, if not by its mode. */
  name?(say: Translate): string;
  /** The three lines above the board. The second is for before the first move. */
  title?(say: Translate, game: Game<Data>): string;
  opening?(say: Translate): string;
  footer(say: Translate, shown: Shown<Data>): string;
  /** What giving up, or a hint with a move in it, would cost. */
  cost?(say: Translate, shown: Shown<Data>, what: 'hint' | 'give-up'): string;
  /** A picture in place of the board as it stands. */
  scene?(say: Translate, shown: Shown<Data>): Scene | undefined;
  /** The picture's strip at the start, after a turn, and at the end, where `news` is what the result has brought. */
  firstTip?(say: Translate, game: Game<Data>): string;
  turnTip?(say: Translate, game: Game<Data>, report: Report): string;
  lastTip?(say: Translate, shown: Shown<Data>, news: string): string | undefined;
  /** One more button under the pad, or else both of the rows there. */
  extraButton?(say: Translate): Control;
  playButtons?(say: Translate, game: Game<Data>, where: Where): Rows;
  /** What takes the pad's place at the end. Without them, the pad stays. */
  endButtons?(say: Translate, shown: Shown<Data>, where: Where): Rows;
}

/** Whether a game is of that type. */
export const isOf = <Data>(type: GameType<Data>, game: Game | undefined): game is Game<Data> =>
  game?.type === type;
