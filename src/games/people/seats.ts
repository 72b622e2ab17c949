import type { Transaction } from '../../store/transaction.ts';
import { DM, type Player, type Seat } from '../model.ts';
import { SEAT } from '../records.ts';
import { afterSilence, changeMember } from './members.ts';
import { rosterOf, seatId } from './roster.ts';
import { catchUp, epochsOf } from './wipes.ts';

/** Someone who has never played there gets an empty seat. */
export async function loadSeat(tx: Transaction, player: Player): Promise<Seat> {
  await catchUp(tx, player);
  return (await tx.get(SEAT, seatId(player))) ?? { ranked: [], games: [], standings: {} };
}

/** The one way to write a seat, so that the member's and the server's indexes always know of it. */
export async function changeSeat(
  tx: Transaction,
  player: Player,
  change: (seat: Seat) => Partial<Seat>,
): Promise<void> {
  const { id, place } = player;
  const seat = await loadSeat(tx, player);
  const isNew = !(await tx.get(SEAT, seatId(player)));
  if (isNew || place === DM)
    await changeMember(tx, id, ({ places }) => ({ places: [...new Set([...places, place])] }));
  if (isNew && place !== DM) await rosterOf(tx, place).add(id);
  const epochs = await epochsOf(tx, place);
  tx.set(
    SEAT,
    seatId(player),
    { ...seat, ...change(seat), name: player.name ?? seat.name, epochs },
    place === DM ? afterSilence(tx) : undefined,
  );
}

/** Keeps the name on a player's rows up to date. Someone who has never played there stays unknown. */
export async function noteName(tx: Transaction, player: Player): Promise<void> {
  const { name, standings } = await loadSeat(tx, player);
  if (name !== player.name && Object.keys(standings).length > 0) await changeSeat(tx, player, () => ({}));
}

/** The ids of a seat's unfinished games. */
export const unfinishedIn = ({ ranked, unranked }: Seat): string[] => [
  ...ranked.map(({ game }) => game),
  ...(unranked ? [unranked] : []),
];
