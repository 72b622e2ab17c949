import { DM, type Player, type Tx } from '../context.ts';
import { afterSilence, changeMember } from './members.ts';
import { PROFILE, type Profile } from './records.ts';
import { applyResets, resetsOf } from './resets.ts';
import { profileId, rosterOf } from './roster.ts';

/** Someone who has never played there gets an empty profile. */
export async function loadProfile(tx: Tx, player: Player): Promise<Profile> {
  await applyResets(tx, player);
  return (await tx.get(PROFILE, profileId(player))) ?? { ranked: [], games: [], standings: {} };
}

/** The one way to write a profile, so that the member's and the server's indexes always know of it. */
export async function changeProfile(
  tx: Tx,
  player: Player,
  change: (profile: Profile) => Partial<Profile>,
): Promise<void> {
  const { id, scope } = player;
  const profile = await loadProfile(tx, player);
  const isNew = !(await tx.get(PROFILE, profileId(player)));
  if (isNew || scope === DM)
    await changeMember(tx, id, ({ scopes }) => ({ scopes: [...new Set([...scopes, scope])] }));
  if (isNew && scope !== DM) await rosterOf(tx, scope).add(id);
  const resets = await resetsOf(tx, scope);
  tx.set(
    PROFILE,
    profileId(player),
    { ...profile, ...change(profile), name: player.name ?? profile.name, resets },
    scope === DM ? afterSilence(tx) : undefined,
  );
}

/** Keeps the name on a player's rows up to date. Someone who has never played there stays unknown. */
export async function noteName(tx: Tx, player: Player): Promise<void> {
  const { name, standings } = await loadProfile(tx, player);
  if (name !== player.name && Object.keys(standings).length > 0) await changeProfile(tx, player, () => ({}));
}
