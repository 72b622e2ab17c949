// What can be told of a duel by looking at it.

import { DM } from '../../core/context.ts';
import type { ThemeName } from '../../render/scene.ts';
import { DUEL_MS } from './limits.ts';
import type { Duel, Duellist, Ending } from './records.ts';
import { both, matchResult, type Pair, type Side } from './rules.ts';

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

/** Whether both sides have moved. A win over someone who never came is not rated, or it could be farmed. */
export const isContested = ({ players }: Duel): boolean =>
  players.every(({ hasChosenOnce }) => hasChosenOnce);

/** Whether its result enters a server's table, once it is contested. */
export const isRated = ({ scope, bot, isUnpaid }: Duel): boolean => scope !== DM && !bot && !isUnpaid;

/** The time for the present step. An event's first is longer, since one player has been waiting and may have looked away. */
export const allowanceOf = ({ stepMs = DUEL_MS.step, event, turn }: Duel): number =>
  event && turn === 1 ? DUEL_MS.step : stepMs;

/** How the match has come out on the lawn, if it has. */
export const outcomeOf = ({ results, round, players }: Duel): ReturnType<typeof matchResult> =>
  matchResult(results, round.arrivals && both((side) => players[side].spent ?? 0));

/** A duel that has ended with no result. */
export const calledOff = (duel: Duel, why: Ending): Duel => ({ ...duel, phase: { kind: 'over', why } });

/** Whether its invitation was accepted. */
export const hasBegun = ({ turn }: Duel): boolean => turn > 0;

/** The column in which a side counts a result. */
export const resultFor = (side: Side, winner: Side | undefined): 'wins' | 'losses' | 'draws' =>
  winner === undefined ? 'draws' : winner === side ? 'wins' : 'losses';
