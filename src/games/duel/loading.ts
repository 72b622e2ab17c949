import type { Side } from '../../engine/duel.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { postponed } from '../downtime/deadlines.ts';
import { DUEL_MS } from '../limits.ts';
import type { Player, ThemeName } from '../model.ts';
import type { Refusal } from '../outcome.ts';
import { loadMember } from '../people/members.ts';
import { loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { catchUp } from '../people/wipes.ts';
import { DUEL } from '../records.ts';
import { type Duel, type DuelShown, sideOf } from './duel.ts';
import { saveDuel } from './saving.ts';

/** What the duels' use cases give. */
export type DuelOutcome = DuelShown | Refusal;

/** Gives nothing for a duel whose server has been erased since. */
export async function readDuel(tx: Transaction, id: string): Promise<Duel | undefined> {
  const duel = await tx.get(DUEL, id);
  if (!duel) return undefined;
  for (const player of duel.players) if (player.id) await catchUp(tx, { id: player.id, place: duel.place });
  return tx.get(DUEL, id);
}

/** A player's duel that is not over. */
export async function currentDuel(tx: Transaction, player: Player): Promise<Duel | undefined> {
  const latest = (await loadSeat(tx, player)).duels?.at(-1);
  const duel = latest ? await readDuel(tx, latest) : undefined;
  return duel?.phase.kind === 'over' ? undefined : duel;
}

/** When an invitation or a step runs out, with any outage made up for. */
export const deadlineOf = ({ outages }: Context, { channel, deadline }: Duel): number =>
  postponed(outages(channel), deadline - DUEL_MS.step, deadline);

/** A side without a member has the host's theme. */
export async function showDuel(tx: Transaction, duel: Duel): Promise<DuelShown> {
  const [host, guest] = duel.players;
  const themeOf = async (id = ''): Promise<ThemeName> => (await loadMember(tx, id)).theme;
  return { kind: 'duel', duel, themes: [await themeOf(host.id), await themeOf(guest.id ?? host.id)] };
}

/** The path of every press on a duel: load, check the channel, change, save. */
export function changeDuel(
  context: Context,
  actor: Actor,
  id: string,
  change: (tx: Transaction, duel: Duel, side: Side | undefined) => Promise<Duel | Refusal>,
): Promise<DuelOutcome> {
  return context.store.transact(async (tx) => {
    const duel = await readDuel(tx, id);
    if (duel?.place !== actor.place) return { kind: 'gone' };
    const home = duel.phase.kind === 'playing' && !duel.bot ? duel.channel : undefined;
    const changed =
      (await admit(context, tx, actor, home)) ?? (await change(tx, duel, sideOf(duel, actor.id)));
    if ('kind' in changed) return changed;
    if (changed !== duel) await saveDuel(tx, changed);
    return showDuel(tx, changed);
  });
}

/** Whether a duel would no longer look as it did. */
export async function hasDuelMovedOn(tx: Transaction, shown: Duel): Promise<boolean> {
  const looks = ({ turn, phase, players }: Duel): string =>
    JSON.stringify([turn, phase.kind, players.map(({ choice }) => !choice)]);
  const duel = await tx.get(DUEL, shown.id);
  return duel !== undefined && looks(duel) !== looks(shown);
}
