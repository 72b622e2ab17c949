import type { Transaction } from '../../store/transaction.ts';
import { DM, type Game, type LevelTry, type Player } from '../model.ts';
import { changeMember, loadMember } from '../people/members.ts';
import { allTime } from '../ranking/table.ts';
import { changeStanding, standingOf } from '../ranking/tables.ts';
import { harvestOf, progressIn } from './book.ts';

const TABLE = allTime('gardens');

/** Puts a member's flowers on the table of the server that they are in. */
export async function showFlowers(tx: Transaction, player: Player): Promise<void> {
  const harvest = harvestOf((await loadMember(tx, player.id)).gardens?.best);
  if (harvest && player.place !== DM) await changeStanding(tx, player, TABLE, () => harvest);
}

/** Records a won level, here and in every server whose table the member is on. */
export async function recordLevel(
  tx: Transaction,
  player: Player,
  { id }: LevelTry,
  turns: number,
): Promise<Game['news']> {
  const { gardens, places } = await loadMember(tx, player.id);
  const best = { ...gardens?.best, [id]: Math.min(turns, gardens?.best[id] ?? turns) };
  await changeMember(tx, player.id, () => ({ gardens: { ...gardens, best } }));
  for (const place of new Set([player.place, ...places])) {
    const there = { id: player.id, place };
    if (place === player.place || (await standingOf(tx, there, TABLE))) await showFlowers(tx, there);
  }
  const before = progressIn(gardens?.best);
  return { opened: progressIn(best).find(({ isOpen }, index) => isOpen && !before[index]?.isOpen)?.garden };
}
