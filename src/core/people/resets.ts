// An erasure or a reset only raises one of a server's counts. A profile with an older count is brought up to date
// by whoever reads it first, so nobody sees what was wiped, and nothing that came later is touched.

import { DM, type Player, type Tx } from '../context.ts';
import { emit } from '../feature.ts';
import { reindex } from '../tables/indexes.ts';
import { resetBy, type Table, tableNamed } from '../tables/table.ts';
import { changeMember } from './members.ts';
import { PROFILE, type Profile, type Resets, SERVER } from './records.ts';
import { profileId, rosterOf } from './roster.ts';

/** DMs have none. */
export const resetsOf = async (tx: Tx, scope: string): Promise<Resets | undefined> =>
  scope === DM ? undefined : (await tx.get(SERVER, scope))?.resets;

/** Applies to one profile the erasures and resets that it has missed. */
export async function applyResets(tx: Tx, player: Player): Promise<void> {
  const resets = await resetsOf(tx, player.scope);
  const profile = resets && (await tx.get(PROFILE, profileId(player)));
  if (!resets || !profile) return;
  if (profile.resets?.server !== resets.server) return eraseProfile(tx, player);
  const missed = Object.keys({ ...resets, ...profile.resets }).filter(
    (name) => profile.resets?.[name] !== resets[name],
  );
  if (missed.length > 0)
    await leaveTables(tx, player, profile, (table) => missed.includes(resetBy(table) ?? ''));
}

/** Takes a profile's rows on some tables out of their indexes, and gives the rest. */
async function unlist(
  tx: Tx,
  player: Player,
  profile: Profile,
  goes: (table: Table) => boolean,
): Promise<Profile['standings']> {
  const standings = { ...profile.standings };
  for (const [name, before] of Object.entries(standings)) {
    const table = tableNamed(name);
    if (!goes(table)) continue;
    await reindex(tx, player, table, profile.resets, { before });
    await emit(tx, 'tableChanged', table);
    delete standings[name];
  }
  return standings;
}

/** Takes a server's member off some of its tables. */
export async function leaveTables(
  tx: Tx,
  player: Player,
  profile: Profile,
  goes: (table: Table) => boolean,
): Promise<void> {
  const standings = await unlist(tx, player, profile, goes);
  tx.set(PROFILE, profileId(player), { ...profile, standings, resets: await resetsOf(tx, player.scope) });
  await emit(tx, 'tablesLeft', player, goes);
}

/** Removes a profile with its rows, what it lists, and every mention of it. */
export async function eraseProfile(tx: Tx, player: Player): Promise<void> {
  const { id, scope } = player;
  const profile = await tx.get(PROFILE, profileId(player));
  tx.delete(PROFILE, profileId(player));
  if (profile) {
    await unlist(tx, player, profile, () => true);
    await emit(tx, 'profileErased', player, profile);
  }
  if (scope !== DM) await rosterOf(tx, scope).remove(id);
  await changeMember(tx, id, ({ scopes }) => ({ scopes: scopes.filter((other) => other !== scope) }));
}
