import { type Actor, type Context, type Tx, transact } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { changeProfile, loadProfile } from '../../core/people/profiles.ts';
import { checkChannel, isBarred } from '../../core/people/servers.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import { randomFrom } from '../../engine/random.ts';
import type { Strength } from './bot.ts';
import { hasBegun, sideOf, withPlayer } from './duel.ts';
import { DUEL_MS } from './limits.ts';
import { changeDuel, currentDuel, type DuelOutcome, deadlineOf, readDuel, showDuel } from './loading.ts';
import { withAllowance } from './rating.ts';
import type { Duel, Duellist, Ending } from './records.ts';
import { inDuel, noDuel } from './refusals.ts';
import { dealRound, other } from './rules.ts';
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
async function enterDuel(tx: Tx, actor: Actor, id: string): Promise<Refusal | undefined> {
  const current = await currentDuel(tx, actor);
  if (current && hasBegun(current)) return inDuel(current.id);
  if (current) {
    await saveDuel(tx, lapsed(current, 'withdrawn'));
    await redrawSoon(tx, { kind: 'duel', id: current.id });
  }
  const duels = [...((await loadProfile(tx, actor)).duels ?? []), id];
  for (const oldest of duels.slice(0, -MAX_DUELS)) await withdrawFromDuel(tx, actor.id, oldest);
  await changeProfile(tx, actor, () => ({ duels: duels.slice(-MAX_DUELS) }));
  return undefined;
}

const begun = (tx: Tx, duel: Duel): Duel => ({
  ...duel,
  phase: { kind: 'playing' },
  turn: 1,
  deadline: tx.now + DUEL_MS.step,
});

async function open(tx: Tx, actor: Actor, id: string, { member, bot }: Opponent): Promise<Duel | Refusal> {
  const heardBefore = await readDuel(tx, id);
  if (heardBefore) return heardBefore;
  if (member?.id === actor.id) return noDuel('oneself');
  if (!bot && (await isBarred(tx, actor))) return refused('barred');
  if (member?.id && (await isBarred(tx, { id: member.id, scope: actor.scope }))) return noDuel('barred');
  const theirs = member?.id && (await currentDuel(tx, { id: member.id, scope: actor.scope }));
  if (theirs && hasBegun(theirs) && !theirs.bot && sideOf(theirs, actor.id) === undefined)
    return noDuel('engaged');
  // Two who ask for each other have agreed.
  if (
    theirs &&
    !hasBegun(theirs) &&
    sideOf(theirs, actor.id) === 1 &&
    tx.now < deadlineOf(tx.context, theirs) &&
    theirs.channel === actor.channel
  )
    return join(tx, actor, theirs);
  const refusal = await enterDuel(tx, actor, id);
  if (refusal) return refusal;
  const duel: Duel = {
    id,
    scope: actor.scope,
    channel: actor.channel,
    players: [{ id: actor.id, name: actor.name }, member ?? {}],
    bot,
    locale: actor.locale,
    phase: { kind: 'invited' },
    results: [],
    round: dealRound(randomFrom(tx.context.seed())),
    turn: 0,
    seed: tx.context.seed(),
    deadline: tx.now + DUEL_MS.invitation,
  };
  return bot ? begun(tx, duel) : withAllowance(tx, duel);
}

async function join(tx: Tx, actor: Actor, duel: Duel): Promise<Duel | Refusal> {
  if (await isBarred(tx, actor)) return refused('barred');
  return (
    (await enterDuel(tx, actor, duel.id)) ??
    withAllowance(tx, begun(tx, withPlayer(duel, 1, { id: actor.id, name: actor.name })))
  );
}

/** Invites someone to duel `id`, or begins it against the bot. */
export const invite = (
  context: Context,
  actor: Actor,
  id: string,
  opponent: Opponent,
): Promise<DuelOutcome> =>
  transact(context, async (tx) => {
    const duel = (await checkChannel(tx, actor)) ?? (await open(tx, actor, id, opponent));
    if ('kind' in duel) return duel;
    await saveDuel(tx, duel);
    return showDuel(tx, duel);
  });

/** Asks for duel `id` against the opponent of one that is over. */
export const rematch = (context: Context, actor: Actor, of: string, id: string): Promise<DuelOutcome> =>
  changeDuel(context, actor, of, async (tx, { players, bot }, side) => {
    if (side === undefined) return noDuel('onlooker');
    const { id: member, name } = players[other(side)];
    const asked = await currentDuel(tx, actor);
    if (member && asked && !hasBegun(asked) && asked.players[1].id === member)
      return noDuel('own-invitation');
    return bot || member ? open(tx, actor, id, bot ? { bot } : { member: { id: member, name } }) : GONE;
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
      return hasBegun(duel) && side === undefined ? noDuel('onlooker') : duel;
    if (tx.now >= deadlineOf(context, duel)) return lapsed(duel, 'expired');
    if (side === 0) return accepts ? noDuel('own-invitation') : lapsed(duel, 'withdrawn');
    if (side === undefined && (duel.players[1].id || !accepts)) return noDuel('not-invited');
    return accepts ? join(tx, actor, duel) : lapsed(duel, 'declined');
  });
