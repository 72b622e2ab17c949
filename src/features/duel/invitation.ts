import { type Actor, type Context, DM, type Player, type Tx, transact } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { changeProfile, loadProfile } from '../../core/people/profiles.ts';
import { checkChannel, isBarred } from '../../core/people/servers.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import { randomFrom } from '../../engine/random.ts';
import type { Strength } from './bot.ts';
import { dealRound } from './deal.ts';
import { allowanceOf, hasBegun, sideOf, withPlayer } from './duel.ts';
import { DUEL_MS } from './limits.ts';
import { changeDuel, currentDuel, type DuelOutcome, deadlineOf, readDuel, showDuel } from './loading.ts';
import { withAllowance } from './rating.ts';
import { DUEL, type Duel, type Duellist, type Ending, OPEN_DUEL } from './records.ts';
import { inDuel, noDuel } from './refusals.ts';
import { other } from './rules.ts';
import { saveDuel, withdrawFromDuel } from './saving.ts';

const MAX_DUELS = 50;

/** Someone who has played none of their last few is told how a duel goes. */
const RECENT = 3;

/** Whom a duel is against, and its clock. With neither a member nor the bot, anyone may accept. */
export interface Opponent {
  readonly member?: Pick<Duellist, 'id' | 'name'> | undefined;
  readonly bot?: Strength | undefined;
  readonly stepMs?: number | undefined;
}

/** An invitation that has come to nothing. It keeps nothing of whoever was asked. */
export const lapsed = (duel: Duel, why: Ending): Duel => ({
  ...duel,
  players: [duel.players[0], {}],
  phase: { kind: 'over', why },
});

/** Makes a duel a player's one current duel, and gives their side of it. An invitation of theirs gives way, and a match does not. */
export async function enterDuel(tx: Tx, player: Player, id: string): Promise<Duellist | Refusal> {
  const current = await currentDuel(tx, player);
  if (current && hasBegun(current)) return inDuel(current.id);
  if (current) {
    await saveDuel(tx, lapsed(current, 'withdrawn'));
    await redrawSoon(tx, { kind: 'duel', id: current.id });
  }
  const { duels: earlier = [] } = await loadProfile(tx, player);
  const recent = await tx.getMany(DUEL, earlier.slice(-RECENT));
  const duels = [...earlier, id];
  for (const oldest of duels.slice(0, -MAX_DUELS)) await withdrawFromDuel(tx, player.id, oldest);
  await changeProfile(tx, player, () => ({ duels: duels.slice(-MAX_DUELS) }));
  return {
    id: player.id,
    name: player.name,
    isNew: !recent.some((one) => one?.round.arrivals && hasBegun(one)),
  };
}

/** An invitation, with its first lawn dealt. */
export const newDuel = (
  tx: Tx,
  basics: Pick<Duel, 'id' | 'scope' | 'channel' | 'players' | 'bot' | 'stepMs' | 'event' | 'locale'>,
): Duel => ({
  ...basics,
  phase: { kind: 'invited' },
  results: [],
  round: dealRound(randomFrom(tx.context.seed())),
  turn: 0,
  seed: tx.context.seed(),
  deadline: tx.now + DUEL_MS.invitation,
});

/** The same duel, at its first step. */
export function begun(tx: Tx, invited: Duel): Duel {
  const duel: Duel = { ...invited, phase: { kind: 'playing' }, turn: 1 };
  return { ...duel, deadline: tx.now + allowanceOf(duel) };
}

async function open(
  tx: Tx,
  actor: Actor,
  id: string,
  { member, bot, stepMs }: Opponent,
): Promise<Duel | Refusal> {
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
  const host = await enterDuel(tx, actor, id);
  if ('kind' in host) return host;
  const { scope, channel, locale } = actor;
  const duel = newDuel(tx, { id, scope, channel, locale, players: [host, member ?? {}], bot, stepMs });
  if (!bot && !member && scope !== DM) tx.set(OPEN_DUEL, scope, id, duel.deadline);
  return bot ? begun(tx, duel) : withAllowance(tx, duel);
}

async function join(tx: Tx, actor: Actor, duel: Duel): Promise<Duel | Refusal> {
  if (await isBarred(tx, actor)) return refused('barred');
  const guest = await enterDuel(tx, actor, duel.id);
  return 'kind' in guest ? guest : withAllowance(tx, begun(tx, withPlayer(duel, 1, guest)));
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
  changeDuel(context, actor, of, async (tx, { players, bot, stepMs }, side) => {
    if (side === undefined) return noDuel('onlooker');
    const { id: member, name } = players[other(side)];
    const asked = await currentDuel(tx, actor);
    if (member && asked && !hasBegun(asked) && asked.players[1].id === member)
      return noDuel('own-invitation');
    return bot || member
      ? open(tx, actor, id, bot ? { bot } : { member: { id: member, name }, stepMs })
      : GONE;
  });

/** Accepts, declines or withdraws an invitation. For its host, declining is withdrawing. */
export const answerInvitation = (
  context: Context,
  actor: Actor,
  id: string,
  answer: 'accept' | 'decline' | 'withdraw',
): Promise<DuelOutcome> =>
  changeDuel(context, actor, id, async (tx, duel, side) => {
    if (duel.phase.kind !== 'invited')
      return hasBegun(duel) && side === undefined ? noDuel('onlooker') : duel;
    if (tx.now >= deadlineOf(context, duel)) return lapsed(duel, 'expired');
    if (side === 0) return answer === 'accept' ? noDuel('own-invitation') : lapsed(duel, 'withdrawn');
    if (answer === 'withdraw' || (side === undefined && (duel.players[1].id || answer === 'decline')))
      return noDuel('not-invited');
    return answer === 'accept' ? join(tx, actor, duel) : lapsed(duel, 'declined');
  });
