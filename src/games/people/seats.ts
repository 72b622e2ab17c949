import { SortedSet } from '../../store/sorted-set.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { KEPT_DAYS } from '../limits.ts';
import { DM, type Member, type Player, type Seat } from '../model.ts';
import { MEMBER, SEAT } from '../records.ts';

const DEFAULT_THEME = 'illustrated';

/** The id of a player's seat record. */
export const seatId = ({ place, id }: Player): string => `${place}:${id}`;

/** Everyone who has a seat in a server: the index by which a server is erased. */
export const rosterOf = (tx: Transaction, server: string): SortedSet => new SortedSet(tx, `roster:${server}`);

const afterSilence = (tx: Transaction): number => tx.now + KEPT_DAYS.silence * DAY_MS;

/** Someone unknown gets the defaults. */
export async function loadMember(tx: Transaction, id: string): Promise<Member> {
  return (await tx.get(MEMBER, id)) ?? { theme: DEFAULT_THEME, places: [] };
}

/** The record lists a member's seats, so it must outlive them all. One with nothing to say is deleted. */
export async function changeMember(
  tx: Transaction,
  id: string,
  change: (member: Member) => Partial<Member>,
): Promise<void> {
  const before = await loadMember(tx, id);
  const member = { ...before, ...change(before) };
  const isBlank = member.theme === DEFAULT_THEME && member.places.length === 0 && !member.daily;
  tx.set(
    MEMBER,
    id,
    isBlank ? undefined : member,
    member.places.some((place) => place !== DM) ? undefined : afterSilence(tx),
  );
}

/** Someone who has never played there gets an empty seat. */
export async function loadSeat(tx: Transaction, player: Player): Promise<Seat> {
  return (await tx.get(SEAT, seatId(player))) ?? { games: [], standings: {} };
}

/** The one way to write a seat, so that the member's and the server's indexes always know of it. */
export async function changeSeat(
  tx: Transaction,
  player: Player,
  change: (seat: Seat) => Partial<Seat>,
): Promise<void> {
  const { id, place } = player;
  const isNew = !(await tx.get(SEAT, seatId(player)));
  if (isNew || place === DM)
    await changeMember(tx, id, ({ places }) => ({ places: [...new Set([...places, place])] }));
  if (isNew && place !== DM) await rosterOf(tx, place).add(id);
  const seat = await loadSeat(tx, player);
  tx.set(SEAT, seatId(player), { ...seat, ...change(seat) }, place === DM ? afterSilence(tx) : undefined);
}
