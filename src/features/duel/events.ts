// Duels that another feature holds between two members of its choice.

import type { Player, Tx } from '../../core/context.ts';
import { type DuelShown, hasBegun } from './duel.ts';
import { begun, enterDuel, newDuel } from './invitation.ts';
import { currentDuel, showDuel } from './loading.ts';
import { leaveDuel } from './match.ts';
import { withAllowance } from './rating.ts';
import type { Duel, Duellist } from './records.ts';
import type { Pair } from './rules.ts';
import { saveDuel } from './saving.ts';

/** The duel with another member that keeps a player from a new one. */
export async function engagementOf(tx: Tx, player: Player): Promise<string | undefined> {
  const duel = await currentDuel(tx, player);
  return duel && hasBegun(duel) && !duel.bot ? duel.id : undefined;
}

/** Begins a duel at once. Neither player may be engaged; a duel with the bot gives way. */
export async function holdDuel(
  tx: Tx,
  players: Pair<Player>,
  basics: Pick<Duel, 'id' | 'channel' | 'stepMs' | 'event' | 'locale'>,
): Promise<DuelShown> {
  async function enter(player: Player): Promise<Duellist> {
    if ((await currentDuel(tx, player))?.bot) await leaveDuel(tx, player);
    const side = await enterDuel(tx, player, basics.id);
    if ('kind' in side) throw new Error('A player was engaged');
    return side;
  }
  const sides = [await enter(players[0]), await enter(players[1])] as const;
  const duel = await withAllowance(
    tx,
    begun(tx, newDuel(tx, { ...basics, scope: players[0].scope, players: sides })),
  );
  await saveDuel(tx, duel);
  return showDuel(tx, duel);
}
