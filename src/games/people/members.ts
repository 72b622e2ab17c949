import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { KEPT_DAYS } from '../limits.ts';
import { DM, type Member } from '../model.ts';
import { MEMBER } from '../records.ts';

const DEFAULT_THEME = 'illustrated';

/** When a record that belongs to no server goes, if it is written now. */
export const afterSilence = (tx: Transaction): number => tx.now + KEPT_DAYS.silence * DAY_MS;

/** Someone unknown gets the defaults. */
export async function loadMember(tx: Transaction, id: string): Promise<Member> {
  return (await tx.get(MEMBER, id)) ?? { theme: DEFAULT_THEME, places: [], dailies: [] };
}

/** The record lists a member's seats, so it must outlive them all. One with nothing to say is deleted. */
export async function changeMember(
  tx: Transaction,
  id: string,
  change: (member: Member) => Partial<Member>,
): Promise<void> {
  const before = await loadMember(tx, id);
  const member = { ...before, ...change(before) };
  const isBlank =
    member.theme === DEFAULT_THEME &&
    member.places.length === 0 &&
    member.dailies.length === 0 &&
    !member.gardens &&
    !member.language;
  tx.set(
    MEMBER,
    id,
    isBlank ? undefined : member,
    member.places.some((place) => place !== DM) ? undefined : afterSilence(tx),
  );
}
