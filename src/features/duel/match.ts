import { type Actor, type Context, type Player, type Tx, transact } from '../../core/context.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { checkChannel } from '../../core/people/servers.ts';
import { GONE, type Refusal } from '../../core/requests/refusal.ts';
import { runInSlices } from '../../core/slices.ts';
import type { Move } from '../../engine/moves.ts';
import { type Random, randomFrom } from '../../engine/random.ts';
import { botMove } from './bot.ts';
import { dealRound } from './deal.ts';
import { allowanceOf, calledOff, hasBegun, outcomeOf, sideOf, withPlayer } from './duel.ts';
import { playStep } from './hedge.ts';
import { lapsed } from './invitation.ts';
import { DUEL_MS } from './limits.ts';
import { changeDuel, currentDuel, type DuelOutcome, readDuel, showDuel } from './loading.ts';
import { settleDuel } from './rating.ts';
import type { Duel, Played } from './records.ts';
import { noDuel, noStep } from './refusals.ts';
import {
  both,
  duelProspect,
  openMoves,
  other,
  type Pair,
  type Round,
  roundResult,
  type Side,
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
  deadline: tx.now + (roundResult(round) ? DUEL_MS.interval : (duel.stepMs ?? DUEL_MS.step)),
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

/** The history with one more step. */
function recorded({ history = [], round, seed }: Duel, moves: Pair<Move>): Played[] {
  const present = round.turn > 0 && history.at(-1);
  return present
    ? history.with(-1, { ...present, moves: [...present.moves, moves] })
    : [...history, { start: round, seed, moves: [moves] }];
}

/** Plays the step, if both have chosen. */
async function stepIfReady(tx: Tx, duel: Duel): Promise<Duel> {
  const { players, round, bot, seed } = duel;
  const first = players[0].choice;
  const second = bot
    ? await runInSlices(botMove(round, 1, bot, randomFrom(tx.context.seed())))
    : players[1].choice;
  if (!first || !second) return duel;
  const random = randomFrom(seed);
  const stepped = {
    ...onNextTurn(tx, duel, playStep(round, [first, second], random), random),
    history: recorded(duel, [first, second]),
  };
  const result = roundResult(stepped.round);
  if (!result) return stepped;
  const scored = { ...stepped, results: [...stepped.results, result] };
  const match = outcomeOf(scored);
  return match ? settleDuel(tx, scored, 'played', match.winner) : scored;
}

/** The duel on its next lawn. */
export function onNextRound(tx: Tx, duel: Duel): Duel {
  const random = randomFrom(duel.seed);
  return onNextTurn(tx, duel, dealRound(random, duel.round.arrivals !== undefined), random);
}

/** Notes a player's secret choice, which they may change until both are in. */
export const choose = (context: Context, actor: Actor, press: DuelPress, move: Move): Promise<DuelOutcome> =>
  asPlayer(context, actor, press, async (tx, duel, side) => {
    const { round, players } = duel;
    if (roundResult(round)) return duel;
    const { choice, spent = 0 } = players[side];
    const took = choice ? 0 : Math.max(0, Math.round(tx.now - duel.deadline) + allowanceOf(duel));
    if (openMoves(round, side).includes(move))
      return stepIfReady(
        tx,
        withPlayer(duel, side, { choice: move, hasChosenOnce: true, spent: spent + took }),
      );
    const why = duelProspect(round, side, move) === 'fatal' ? 'fatal' : 'impossible';
    return noStep(why, choice);
  });

/** Either player may call for the next lawn before its time. */
export const nextRound = (context: Context, actor: Actor, press: DuelPress): Promise<DuelOutcome> =>
  asPlayer(context, actor, press, async (tx, duel) =>
    roundResult(duel.round) ? onNextRound(tx, duel) : duel,
  );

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

/** For an admin: calls off a player's duel with another member, if they are in one. */
export async function callOffDuel(tx: Tx, player: Player): Promise<void> {
  const duel = await currentDuel(tx, player);
  if (!duel || duel.bot) return;
  await saveDuel(tx, hasBegun(duel) ? calledOff(duel, 'stopped') : lapsed(duel, 'withdrawn'));
  await redrawSoon(tx, { kind: 'duel', id: duel.id });
}
