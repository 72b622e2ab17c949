import { dealRound, other } from '../../engine/duel.ts';
import type { Strength } from '../../engine/duel-bot.ts';
import { randomFrom } from '../../engine/random.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { DUEL_MS } from '../limits.ts';
import { redrawSoon } from '../live.ts';
import type { Refusal } from '../outcome.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { isBarred } from '../ranking/indexes.ts';
import { type Duel, type Duellist, type Ending, hasBegun, sideOf, withPlayer } from './duel.ts';
import { changeDuel, currentDuel, type DuelOutcome, deadlineOf, readDuel, showDuel } from './loading.ts';
import { withStakes } from './rating.ts';
import { saveDuel, withdrawFromDuel } from './saving.ts';

const MAX_DUELS = 50;

/** Whom a duel is against. With neither, anyone may accept. */
export interface Opponent {
  readonly member?: Pick<Duellist, 'id' | 'name'> | undefined;
  readonly bot?: Strength | undefined;
}

/** An invitation that has come to nothing. It keeps nothing of whoever was asked. */
export const lapsed = (duel: Duel, why: Ending): Duel => ({
  ...duel,
  players: [duel.players[0], {}],
  phase: { kind: 'over', why },
});

/** Makes a duel the actor's one current duel. An invitation of theirs gives way, and a match does not. */
async function takeSeat(tx: Transaction, actor: Actor, id: string): Promise<Refusal | undefined> {
  const current = await currentDuel(tx, actor);
  if (current && hasBegun(current)) return { kind: 'in-duel', duel: current.id };
  if (current) {
    await saveDuel(tx, lapsed(current, 'withdrawn'));
    await redrawSoon(tx, { kind: 'duel', id: current.id });
  }
  const duels = [...((await loadSeat(tx, actor)).duels ?? []), id];
  for (const oldest of duels.slice(0, -MAX_DUELS)) await withdrawFromDuel(tx, actor.id, oldest);
  await changeSeat(tx, actor, () => ({ duels: duels.slice(-MAX_DUELS) }));
  return undefined;
}

const begun = (tx: Transaction, duel: Duel): Duel => ({
  ...duel,
  phase: { kind: 'playing' },
  turn: 1,
  deadline: tx.now + DUEL_MS.step,
});

async function open(
  context: Context,
  tx: Transaction,
  actor: Actor,
  id: string,
  { member, bot }: Opponent,
): Promise<Duel | Refusal> {
  const heardBefore = await readDuel(tx, id);
  if (heardBefore) return heardBefore;
  if (member?.id === actor.id) return { kind: 'no-duel', why: 'oneself' };
  if (!bot && (await isBarred(tx, actor))) return { kind: 'barred' };
  if (member?.id && (await isBarred(tx, { id: member.id, place: actor.place })))
    return { kind: 'no-duel', why: 'barred' };
  const theirs = member?.id && (await currentDuel(tx, { id: member.id, place: actor.place }));
  if (theirs && hasBegun(theirs) && !theirs.bot && sideOf(theirs, actor.id) === undefined)
    return { kind: 'no-duel', why: 'engaged' };
  // Two who ask for each other have agreed.
  if (
    theirs &&
    !hasBegun(theirs) &&
    sideOf(theirs, actor.id) === 1 &&
    tx.now < deadlineOf(context, theirs) &&
    theirs.channel === actor.channel
  )
    return join(context, tx, actor, theirs);
  const refusal = await takeSeat(tx, actor, id);
  if (refusal) return refusal;
  const duel: Duel = {
    id,
    place: actor.place,
    channel: actor.channel,
    players: [{ id: actor.id, name: actor.name }, member ?? {}],
    bot,
    locale: actor.locale,
    phase: { kind: 'invited' },
    results: [],
    round: dealRound(randomFrom(context.seed())),
    turn: 0,
    seed: context.seed(),
    deadline: tx.now + DUEL_MS.invitation,
  };
  return bot ? begun(tx, duel) : withStakes(context, tx, duel);
}

async function join(context: Context, tx: Transaction, actor: Actor, duel: Duel): Promise<Duel | Refusal> {
  if (await isBarred(tx, actor)) return { kind: 'barred' };
  return (
    (await takeSeat(tx, actor, duel.id)) ??
    withStakes(context, tx, begun(tx, withPlayer(duel, 1, { id: actor.id, name: actor.name })))
  );
}

/** Invites someone to duel `id`, or begins it against the bot. */
export const invite = (
  context: Context,
  actor: Actor,
  id: string,
  opponent: Opponent,
): Promise<DuelOutcome> =>
  context.store.transact(async (tx) => {
    const duel = (await admit(context, tx, actor)) ?? (await open(context, tx, actor, id, opponent));
    if ('kind' in duel) return duel;
    await saveDuel(tx, duel);
    return showDuel(tx, duel);
  });

/** Asks for duel `id` against the opponent of one that is over. */
export const rematch = (context: Context, actor: Actor, of: string, id: string): Promise<DuelOutcome> =>
  changeDuel(context, actor, of, async (tx, { players, bot }, side) => {
    if (side === undefined) return { kind: 'no-duel', why: 'onlooker' };
    const { id: member, name } = players[other(side)];
    const asked = await currentDuel(tx, actor);
    if (member && asked && !hasBegun(asked) && asked.players[1].id === member)
      return { kind: 'no-duel', why: 'own-invitation' };
    return bot || member
      ? open(context, tx, actor, id, bot ? { bot } : { member: { id: member, name } })
      : { kind: 'gone' };
  });

/** Accepts or declines an invitation. Its host can only withdraw it. */
export const answerInvitation = (
  context: Context,
  actor: Actor,
  id: string,
  accepts: boolean,
): Promise<DuelOutcome> =>
  changeDuel(context, actor, id, async (tx, duel, side) => {
    if (duel.phase.kind !== 'invited')
      return hasBegun(duel) && side === undefined ? { kind: 'no-duel', why: 'onlooker' } : duel;
    if (tx.now >= deadlineOf(context, duel)) return lapsed(duel, 'expired');
    if (side === 0) return accepts ? { kind: 'no-duel', why: 'own-invitation' } : lapsed(duel, 'withdrawn');
    if (side === undefined && (duel.players[1].id || !accepts))
      return { kind: 'no-duel', why: 'not-invited' };
    return accepts ? join(context, tx, actor, duel) : lapsed(duel, 'declined');
  });
