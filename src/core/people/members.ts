import type { ThemeName } from '../../render/scene.ts';
import { keyOf } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { type Context, DM, type Player, type Tx, transact } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { MEMBER, type Member, SERVER, type Server } from './records.ts';

const DEFAULT_THEME = 'illustrated';

/** When a record that belongs to no server goes, if it is written now. */
export const afterSilence = (tx: Tx): number => tx.now + KEPT_DAYS.silence * DAY_MS;

/** Someone unknown gets the defaults. */
export async function loadMember(tx: Tx, id: string): Promise<Member> {
  return (await tx.get(MEMBER, id)) ?? { theme: DEFAULT_THEME, scopes: [], dailies: [] };
}

/** The record lists a member's profiles, so it must outlive them all. One with nothing to say is deleted. */
export async function changeMember(
  tx: Tx,
  id: string,
  change: (member: Member) => Partial<Member>,
): Promise<void> {
  const before = await loadMember(tx, id);
  const member = { ...before, ...change(before) };
  const isBlank =
    member.theme === DEFAULT_THEME &&
    member.scopes.length === 0 &&
    member.dailies.length === 0 &&
    !member.gardens &&
    !member.language;
  tx.set(
    MEMBER,
    id,
    isBlank ? undefined : member,
    member.scopes.some((scope) => scope !== DM) ? undefined : afterSilence(tx),
  );
}

/** Stores nothing about someone who has not chosen. */
export const readTheme = (context: Context, member: string): Promise<ThemeName> =>
  transact(context, async (tx) => (await loadMember(tx, member)).theme);

/** What every request asks first: the languages that a player and their server have chosen, and that server's record. */
export const chosenLanguages = (
  context: Context,
  { id, scope }: Player,
): Promise<{ own?: string; shared?: string; record?: Server }> =>
  context.store.glance(async (records) => {
    await records.prefetch([keyOf(MEMBER, id), keyOf(SERVER, scope)]);
    const [member, server] = [await records.get(MEMBER, id), await records.get(SERVER, scope)];
    return { own: member?.language, shared: server?.language, record: server };
  });
