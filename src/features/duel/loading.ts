import { type Actor, type Context, type Player, type Tx, transact } from '../../core/context.ts';
import { postponed } from '../../core/downtime/deadlines.ts';
import { loadMember } from '../../core/people/members.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { applyResets } from '../../core/people/resets.ts';
import { checkChannel } from '../../core/people/servers.ts';
import { GONE, type Refusal } from '../../core/requests/refusal.ts';
import type { ThemeName } from '../../render/scene.ts';
import { allowanceOf, type DuelShown, sideOf } from './duel.ts';
import { opponentsOf } from './opponents.ts';
import { DUEL, type Duel } from './records.ts';
import type { Side } from './rules.ts';
import { saveDuel } from './saving.ts';

/** What the duels' use cases give. */
export type DuelOutcome = DuelShown | Refusal;

/** Gives nothing for a duel whose server has been erased since. */
export async function readDuel(tx: Tx, id: string): Promise<Duel | undefined> {
  const duel = await tx.get(DUEL, id);
  if (!duel) return undefined;
  for (const player of duel.players)
    if (player.id) await applyResets(tx, { id: player.id, scope: duel.scope });
  return tx.get(DUEL, id);
}

/** A player's duel that is not over. */
export async function currentDuel(tx: Tx, player: Player): Promise<Duel | undefined> {
  const latest = (await loadProfile(tx, player)).duels?.at(-1);
  const duel = latest ? await readDuel(tx, latest) : undefined;
  return duel?.phase.kind === 'over' ? undefined : duel;
}

/** When an invitation or a step runs out, with any outage made up for. */
export const deadlineOf = ({ outages }: Context, duel: Duel): number =>
  postponed(outages(duel.channel), duel.deadline - allowanceOf(duel), duel.deadline);

/** A side without a member has the host's theme. */
export async function showDuel(tx: Tx, duel: Duel): Promise<DuelShown> {
  const [host, guest] = duel.players;
  const themeOf = async (id = ''): Promise<ThemeName> => (await loadMember(tx, id)).theme;
  return { kind: 'duel', duel, themes: [await themeOf(host.id), await themeOf(guest.id ?? host.id)] };
}

/** The path of every press on a duel: load, check the channel, change, save. */
export function changeDuel(
  context: Context,
  actor: Actor,
  id: string,
  change: (tx: Tx, duel: Duel, side: Side | undefined) => Promise<Duel | Refusal>,
): Promise<DuelOutcome> {
  return transact(context, async (tx) => {
    const duel = await readDuel(tx, id);
    if (duel?.scope !== actor.scope) return GONE;
    const home = duel.phase.kind === 'playing' && !duel.bot ? duel.channel : undefined;
    const changed = (await checkChannel(tx, actor, home)) ?? (await change(tx, duel, sideOf(duel, actor.id)));
    if ('kind' in changed) return changed;
    if (changed !== duel) await saveDuel(tx, changed);
    return showDuel(tx, changed);
  });
}

/** A member's duels in one scope, with nothing of their opponents. */
export async function duelsInDossier(tx: Tx, player: Player): Promise<object> {
  const duels = await tx.getMany(DUEL, (await loadProfile(tx, player)).duels ?? []);
  return {
    opponents: (await opponentsOf(tx, player)).map(({ opponent: _, ...results }) => results),
    duels: duels.flatMap((duel) =>
      duel ? { ...duel, players: duel.players.map((side) => (side.id === player.id ? side : {})) } : [],
    ),
  };
}
