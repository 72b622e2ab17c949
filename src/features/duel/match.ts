import { type Actor, type Context, type Player, type Tx, transact } from '../../core/context.ts';
import type { Outage } from '../../core/downtime/deadlines.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { checkChannel, isRemoved } from '../../core/people/servers.ts';
import { GONE, type Refusal } from '../../core/requests/refusal.ts';
import type { Move } from '../../engine/moves.ts';
import { type Random, randomFrom } from '../../engine/random.ts';
import { botMove } from './bot.ts';
import { hasBegun, sideOf, withPlayer } from './duel.ts';
import { lapsed } from './invitation.ts';
import { DUEL_MS } from './limits.ts';
import { changeDuel, currentDuel, type DuelOutcome, deadlineOf, readDuel, showDuel } from './loading.ts';
import { settleDuel } from './rating.ts';
import type { Duel } from './records.ts';
import { noDuel, noStep } from './refusals.ts';
import {
  both,
  dealRound,
  duelProspect,
  matchResult,
  openMoves,
  other,
  type Round,
  roundResult,
  type Side,
  stepRound,
} from './rules.ts';
import { saveDuel } from './saving.ts';

/** The duel and turn that a button was drawn for. */
interface DuelPress {
  readonly duel: string;
  readonly turn: number;
}

const ONLOOKER: Refusal = noDuel('onlooker');

const onNextTurn = (tx: Tx, duel: Duel, round: Round, random: Random): Duel => ({
  ...duel,
  round,
  turn: duel.turn + 1,
  seed: random.getState(),
  deadline: tx.now + DUEL_MS.step,
  isInterrupted: undefined,
  players: both((side) => ({ ...duel.players[side], choice: undefined })),
});

/** A press by a player on the duel as it stands. A stale one just shows it. */
const asPlayer = (
  context: Context,
  actor: Actor,
  { duel: id, turn }: DuelPress,
  change: (tx: Tx, duel: Duel, side: Side) => Promise<Duel | Refusal>,
): Promise<DuelOutcome> =>
  changeDuel(context, actor, id, async (tx, duel, side) => {
    if (side === undefined) return ONLOOKER;
    return duel.phase.kind === 'playing' && duel.turn === turn ? change(tx, duel, side) : duel;
  });

/** Plays the step, if both have chosen. */
async function stepIfReady(tx: Tx, duel: Duel): Promise<Duel> {
  const { players, round, bot, seed } = duel;
  const random = randomFrom(seed);
  const [first, second] = [players[0].choice, bot ? botMove(round, 1, bot, random) : players[1].choice];
  if (!first || !second) return duel;
  const stepped = onNextTurn(tx, duel, stepRound(round, [first, second]), random);
  const result = roundResult(stepped.round);
  if (!result) return stepped;
  const scored = { ...stepped, results: [...stepped.results, result] };
  const match = matchResult(scored.results);
  return match ? settleDuel(tx, scored, 'played', match.winner) : scored;
}

/** Notes a player's secret choice, which they may change until both are in. */
export const choose = (context: Context, actor: Actor, press: DuelPress, move: Move): Promise<DuelOutcome> =>
  asPlayer(context, actor, press, async (tx, duel, side) => {
    const { round, players } = duel;
    if (roundResult(round)) return duel;
    if (openMoves(round, side).includes(move))
      return stepIfReady(tx, withPlayer(duel, side, { choice: move, hasChosenOnce: true }));
    const why = duelProspect(round, side, move) === 'fatal' ? 'fatal' : 'impossible';
    return noStep(why, players[side].choice);
  });

/** Either player may call for the next lawn. */
export const nextRound = (context: Context, actor: Actor, press: DuelPress): Promise<DuelOutcome> =>
  asPlayer(context, actor, press, async (tx, duel) => {
    const random = randomFrom(duel.seed);
    return roundResult(duel.round) ? onNextTurn(tx, duel, dealRound(random), random) : duel;
  });

/** A duel as it stands, for one of its players. */
export const lookAtDuel = (context: Context, actor: Actor, id: string): Promise<DuelOutcome> =>
  transact(context, async (tx) => {
    const duel = await readDuel(tx, id);
    if (duel?.scope !== actor.scope) return GONE;
    if (sideOf(duel, actor.id) === undefined) return ONLOOKER;
    // One between members is shown only in its own channel, so from anywhere else there is no need to refuse twice.
    return (duel.bot && (await checkChannel(tx, actor))) || showDuel(tx, duel);
  });

async function resigned(tx: Tx, duel: Duel, side: Side): Promise<Duel> {
  if (duel.phase.kind === 'over') return duel;
  await redrawSoon(tx, { kind: 'duel', id: duel.id });
  return hasBegun(duel) ? settleDuel(tx, duel, 'resigned', other(side)) : lapsed(duel, 'withdrawn');
}

/** Gives a duel up. It is confirmed in private, so its own message is redrawn. */
export const resign = (context: Context, actor: Actor, id: string): Promise<DuelOutcome> =>
  changeDuel(context, actor, id, async (tx, duel, side) =>
    side === undefined ? ONLOOKER : resigned(tx, duel, side),
  );

/** Resigns whatever duel a player is in. */
export async function leaveDuel(tx: Tx, player: Player): Promise<void> {
  const duel = await currentDuel(tx, player);
  const side = duel && sideOf(duel, player.id);
  if (duel && side !== undefined) await saveDuel(tx, await resigned(tx, duel, side));
}

/** Calls off a player's duel with another member, if they are in one. */
export async function callOffDuel(tx: Tx, player: Player): Promise<void> {
  const duel = await currentDuel(tx, player);
  if (!duel || duel.bot) return;
  await saveDuel(
    tx,
    hasBegun(duel) ? { ...duel, phase: { kind: 'over', why: 'abandoned' } } : lapsed(duel, 'withdrawn'),
  );
  await redrawSoon(tx, { kind: 'duel', id: duel.id });
}

/** Looks at a duel's clock. A player forfeits only to one who is waiting for them. */
export async function watchClock(tx: Tx, id: string): Promise<void> {
  const duel = await readDuel(tx, id);
  if (!duel || duel.phase.kind === 'over') return;
  if (tx.now < duel.deadline) return saveDuel(tx, duel);
  await redrawSoon(tx, { kind: 'duel', id });
  const deadline = deadlineOf(tx.context, duel);
  const isLong = ({ from, to }: Outage): boolean =>
    to - from > DUEL_MS.step && to > duel.deadline - DUEL_MS.step;
  const isInterrupted = duel.isInterrupted || tx.context.outages().some(isLong);
  if (tx.now < deadline) return saveDuel(tx, { ...duel, deadline, isInterrupted });
  if (!hasBegun(duel)) return saveDuel(tx, lapsed(duel, 'expired'));
  const waiting = ([0, 1] as const).find((side) => duel.players[side].choice);
  return saveDuel(
    tx,
    waiting === undefined || isInterrupted || (await isRemoved(tx, duel.scope))
      ? { ...duel, phase: { kind: 'over', why: 'abandoned' } }
      : await settleDuel(tx, duel, 'forfeited', waiting),
  );
}
