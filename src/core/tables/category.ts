import type { Chart } from '../../render/chart.ts';
import type { Player, Tx } from '../context.ts';
import type { Member } from '../people/records.ts';
import type { Registry } from '../registry.ts';
import type { ButtonId } from '../requests/button.ts';
import type { Phrase, Translate } from '../ui/catalogue.ts';
import type { Standing, StandingType } from './standing.ts';

/** The leaderboards that a category may have. */
export const PERIODS = ['today', 'yesterday', 'week', 'last-week', 'all', 'season'] as const;
export type Period = (typeof PERIODS)[number];

/** What has leaderboards. The catalogue names it as `mode.<name>` and `choice.<name>`. */
export interface Category {
  readonly name: string;
  /** Where it stands in lists: the lowest first. */
  readonly position: number;
  /** What its all-time table holds. */
  readonly standings: StandingType;
  /** The periods that it has tables for, the default first. */
  readonly periods: readonly [Period, ...Period[]];
  /** What starts it from a leaderboard. */
  readonly play: ButtonId;
  readonly needsOpponent?: boolean;
  /** The ids of what an admin is told before a reset, if not that seasons stay, and after it. */
  readonly resetNotes?: { readonly before?: string; readonly after?: string };
  /** Runs before a member's `stats` are read. */
  settle?(tx: Tx, player: Player): Promise<unknown>;
  /** For `stats`, on a line below a member's record. */
  details?(tx: Tx, player: Player, reader: string): Promise<Phrase | undefined>;
  /** The picture of `stats`. The first category that has one gives it. */
  chart?(tx: Tx, player: Player): Promise<((say: Translate) => Chart) | undefined>;
  /** For the foot of a leaderboard. */
  footnote?(tx: Tx, scope: string, period: Period, hasRows: boolean): Promise<Phrase | undefined>;
  /** For `stats`, if a member's record is theirs in every server. */
  everywhere?(tx: Tx, member: Member): { readonly standing: Standing | undefined; readonly details?: Phrase };
}

/** The names of the categories, or of those that have a table for a period. */
export const categoriesWith = ({ categories }: Registry, period: Period = 'all'): string[] =>
  [...categories.values()].filter(({ periods }) => periods.includes(period)).map(({ name }) => name);
