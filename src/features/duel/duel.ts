// What can be told of a duel by looking at it.

import { DM } from '../../core/context.ts';
import type { ThemeName } from '../../render/scene.ts';
import type { Duel, Duellist } from './records.ts';
import { both, type Pair, type Side } from './rules.ts';

/** A duel, with all else that its message needs. */
export interface DuelShown {
  readonly kind: 'duel';
  readonly duel: Duel;
  readonly themes: Pair<ThemeName>;
}

/** Which side a member is on, if any. */
export const sideOf = ({ players }: Duel, member: string): Side | undefined =>
  ([0, 1] as const).find((side) => players[side].id === member);

/** The duel with one side changed. */
export const withPlayer = (duel: Duel, side: Side, change: Duellist): Duel => ({
  ...duel,
  players: both((one) => (one === side ? { ...duel.players[one], ...change } : duel.players[one])),
});

/** Whether its result enters a server's table. */
export const isRated = ({ scope, bot, isUnpaid }: Duel): boolean => scope !== DM && !bot && !isUnpaid;

/** Whether its invitation was accepted. */
export const hasBegun = ({ turn }: Duel): boolean => turn > 0;
