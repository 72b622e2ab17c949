// An erasure or a reset only raises one of a server's epochs. A seat from an earlier epoch is brought up to date
// by whoever reads it first, so nobody sees what was wiped, and nothing that came later is touched.

import type { Transaction } from '../../store/transaction.ts';
import { withdrawFromDuel } from '../duel/saving.ts';
import { redrawSoon } from '../live.ts';
import { CONTESTS, DM, type Epochs, type Player, type RankedGame, type Seat } from '../model.ts';
import { expiryOf, withdraw } from '../play/withdraw.ts';
import { reindex } from '../ranking/indexes.ts';
import { allTime, resetBy, type Table, tableNamed } from '../ranking/table.ts';
import { GAME, SEAT, SERVER } from '../records.ts';
import { changeMember } from './members.ts';
import { rosterOf, seatId } from './roster.ts';

/** DMs have none. */
export const epochsOf = async (tx: Transaction, place: string): Promise<Epochs | undefined> =>
  place === DM ? undefined : (await tx.get(SERVER, place))?.epochs;

/** Applies to one seat the wipes that it has missed. */
export async function catchUp(tx: Transaction, player: Player): Promise<void> {
  const epochs = await epochsOf(tx, player.place);
  const seat = epochs && (await tx.get(SEAT, seatId(player)));
  if (!epochs || !seat) return;
  if (seat.epochs?.server !== epochs.server) return eraseSeat(tx, player);
  const missed = CONTESTS.filter((contest) => seat.epochs?.[contest] !== epochs[contest]);
  const isReset = (table: Table): boolean => missed.some((contest) => contest === resetBy(table));
  if (missed.length > 0)
    tx.set(SEAT, seatId(player), { ...(await withoutResults(tx, player, seat, isReset)), epochs });
}

/** Only a challenge's table is live on a message. */
export async function redrawTable(tx: Transaction, { contest, key }: Table): Promise<void> {
  if (contest === 'challenge') await redrawSoon(tx, { kind: 'challenge', id: String(key?.split('.')[1]) });
}

/** Takes a seat off some tables. A ranked game of those goes on unranked, and its board says so. */
export async function withoutResults(
  tx: Transaction,
  player: Player,
  seat: Seat,
  goes: (table: Table) => boolean,
): Promise<Seat> {
  const standings = { ...seat.standings };
  for (const [name, before] of Object.entries(standings)) {
    const table = tableNamed(name);
    if (!goes(table)) continue;
    await reindex(tx, player, table, seat.epochs, { before });
    await redrawTable(tx, table);
    delete standings[name];
  }
  const ranked: RankedGame[] = [];
  for (const entry of seat.ranked) {
    const isVoid = goes(allTime(entry.mode));
    const game = isVoid && (await tx.get(GAME, entry.game));
    if (game) tx.set(GAME, game.id, { ...game, stakes: { kind: 'unranked', voided: true } }, expiryOf(game));
    if (game || !isVoid) ranked.push(entry);
  }
  return { ...seat, standings, ranked };
}

/** Removes a seat with its games and rows, and every mention of it. */
export async function eraseSeat(tx: Transaction, player: Player): Promise<void> {
  const { id, place } = player;
  const seat = await tx.get(SEAT, seatId(player));
  if (seat) {
    await tx.getMany(GAME, seat.games);
    await withoutResults(tx, player, seat, () => true);
    for (const game of seat.games) await withdraw(tx, id, game);
    for (const duel of seat.duels ?? []) await withdrawFromDuel(tx, id, duel);
  }
  tx.delete(SEAT, seatId(player));
  if (place !== DM) await rosterOf(tx, place).remove(id);
  const elsewhere = (places: readonly string[]): string[] => places.filter((other) => other !== place);
  await changeMember(tx, id, ({ places, dailies }) => ({
    places: elsewhere(places),
    dailies: dailies.map((daily) => ({ ...daily, servers: elsewhere(daily.servers) })),
  }));
}
