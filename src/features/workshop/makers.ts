// What ties a member to levels, and how that is erased.

import type { Actor, Player, Tx } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { changeProfile } from '../../core/people/profiles.ts';
import { applyResets } from '../../core/people/resets.ts';
import { profileId } from '../../core/people/roster.ts';
import { checkChannel } from '../../core/people/servers.ts';
import { type Refusal, refusedWith } from '../../core/requests/refusal.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { note } from '../../core/ui/view.ts';
import { levelsIn, replaceLevel } from './catalogue.ts';
import { WINNERS_KEPT, WORKSHOP } from './limits.ts';
import {
  LEVEL_DRAFT,
  MAKER,
  SHARED_LEVEL,
  type SharedLevel,
  SWEEP_LEVELS,
  type Visit,
  WORKSHOP_OF,
} from './records.ts';

type Maker = NonNullable<ReturnType<typeof MAKER.read>>;

const LEVELS_A_SWEEP = 50;

/** Why a press in the workshop changed nothing. */
export const noLevel = (why: string, variables?: Parameters<Translate>[1]): Refusal =>
  refusedWith(why, (say) => note(say(`no-level.${why}`, { ...WORKSHOP, ...variables })));

/** The door to the workshop: refuses a channel that the admins have ruled out, or a server where it is off. */
export const checkWorkshop = async (tx: Tx, actor: Actor): Promise<Refusal | undefined> =>
  (await tx.get(WORKSHOP_OF, actor.scope))?.mode === 'off' ? noLevel('off') : checkChannel(tx, actor);

/** Someone who has made and visited nothing gets an empty record. */
export async function loadMaker(tx: Tx, player: Player): Promise<Maker> {
  await applyResets(tx, player);
  return (await tx.get(MAKER, profileId(player))) ?? { made: [], visits: {} };
}

/** The record goes with its member's profile. */
export async function saveMaker(tx: Tx, player: Player, maker: Maker): Promise<void> {
  await changeProfile(tx, player, () => ({}));
  tx.set(MAKER, profileId(player), maker);
}

/** Those of a member's levels that are still there. */
export const levelsMadeBy = async (tx: Tx, player: Player): Promise<SharedLevel[]> =>
  (await tx.getMany(SHARED_LEVEL, (await loadMaker(tx, player)).made)).filter((level) => level !== undefined);

async function unname(tx: Tx, member: string, ids: readonly string[]): Promise<void> {
  for (const level of await tx.getMany(SHARED_LEVEL, ids)) {
    if (!level) continue;
    const firstOnPar = level.firstOnPar === member ? null : level.firstOnPar;
    tx.set(SHARED_LEVEL, level.id, {
      ...level,
      firstOnPar,
      winners: level.winners.filter((one) => one !== member),
    });
    await redrawSoon(tx, { kind: 'level', id: level.id });
  }
}

/** Changes what a member has done with another's level, and the level's counts to match. Gives the level. */
export async function visit(tx: Tx, player: Player, level: SharedLevel, change: Visit): Promise<SharedLevel> {
  if (level.author === player.id) return level;
  const { made, visits } = await loadMaker(tx, player);
  const before = visits[level.id] ?? {};
  const after = { ...before, ...change };
  const gain = (deed: keyof Visit): number => Number(Boolean(after[deed])) - Number(Boolean(before[deed]));
  const entries = Object.entries({ ...visits, [level.id]: after });
  await unname(
    tx,
    player.id,
    entries.slice(0, -WORKSHOP.aServer).map(([id]) => id),
  );
  await saveMaker(tx, player, { made, visits: Object.fromEntries(entries.slice(-WORKSHOP.aServer)) });
  const counted = {
    ...level,
    plays: level.plays + gain('hasPlayed'),
    wins: level.wins + gain('hasWon'),
    likes: level.likes + gain('likes'),
    reports: level.reports + gain('hasReported'),
    winners: gain('hasWon') ? [player.id, ...level.winners].slice(0, WINNERS_KEPT) : level.winners,
  };
  await replaceLevel(tx, level, counted);
  return counted;
}

/** Deletes a member's levels and draft, and takes their name off the others'. Their plays and likes stay, as counts. */
export async function forgetMaker(tx: Tx, player: Player): Promise<void> {
  const { made = [], visits = {} } = (await tx.get(MAKER, profileId(player))) ?? {};
  for (const level of await tx.getMany(SHARED_LEVEL, made)) await replaceLevel(tx, level, undefined);
  await unname(
    tx,
    player.id,
    Object.keys(visits).filter((id) => visits[id]?.hasWon),
  );
  tx.delete(MAKER, profileId(player));
  tx.delete(LEVEL_DRAFT, profileId(player));
}

/** Ends a server's workshop. A job then deletes its levels. */
export async function eraseWorkshop(tx: Tx, server: string): Promise<void> {
  const workshop = await tx.get(WORKSHOP_OF, server);
  tx.delete(WORKSHOP_OF, server);
  if (workshop) await SWEEP_LEVELS.set(tx, { era: workshop.era });
}

/** One step of that job. */
export async function sweepLevels(tx: Tx, { era }: { era: string }): Promise<void> {
  const levels = await levelsIn(tx, era, 'board', 0, LEVELS_A_SWEEP);
  for (const level of levels) await replaceLevel(tx, level, undefined);
  if (levels.length > 0) await SWEEP_LEVELS.set(tx, { era });
}
