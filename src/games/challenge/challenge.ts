import { marksOfLive } from '../../engine/likeness.ts';
import { RULES } from '../../engine/modes.ts';
import { dealPuzzle, type Puzzle } from '../../engine/puzzle.ts';
import { ANY_SEED, randomFrom } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import { ENTRY, RUNNING } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { isOver } from '../game.ts';
import { listGathering } from '../gatherings.ts';
import type { Challenge } from '../model.ts';
import type { ChallengeStandings, Outcome, Refusal } from '../outcome.ts';
import { admit } from '../people/servers.ts';
import { addToHistory } from '../play/history.ts';
import { loadGame, saveGame, show } from '../play/saving.ts';
import { newGame } from '../play/start.ts';
import { isBarred } from '../ranking/indexes.ts';
import { think } from '../think.ts';
import { closeChallenge, expiryOf, loadChallenge, runChallenge } from './deadline.ts';
import { entryOf, standingsOf } from './standings.ts';

/** Boards rise in difficulty as the daily's weekdays do, around Wednesday's. */
const MIDDLE_WEEKDAY = 2;

/** The challenge that is running in a channel. */
export async function runningIn(tx: Transaction, channel: string): Promise<Challenge | undefined> {
  const id = await tx.get(RUNNING, channel);
  return id ? loadChallenge(tx, id) : undefined;
}

/** Begins challenge `id`. A channel has one at a time: if it has one, that is given. */
export async function startChallenge(
  context: Context,
  actor: Actor,
  id: string,
  { boards: count, minutes }: Readonly<Record<'boards' | 'minutes', number>>,
): Promise<ChallengeStandings | Refusal> {
  const random = randomFrom(context.seed());
  const boards: Puzzle[] = [];
  while (boards.length < count)
    boards.push(await think(dealPuzzle(MIDDLE_WEEKDAY - (count >> 1) + boards.length, random)));
  const marks = await think(
    marksOfLive(
      boards.map(({ board }) => board),
      RULES.daily,
    ),
  );

  return context.store.transact(async (tx) => {
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    if (await isBarred(tx, actor)) return { kind: 'barred' };
    const running = (await runningIn(tx, actor.channel)) ?? (await loadChallenge(tx, id));
    const { place, channel, locale } = actor;
    const challenge = running ?? {
      id,
      place,
      channel,
      locale,
      boards,
      day: context.today(tx.now).day,
      startedAt: tx.now,
      endsAt: tx.now + minutes * 60_000,
    };
    if (!running) {
      await runChallenge(tx, challenge, marks);
      await listGathering(tx, place, { kind: 'challenge', id });
    }
    return standingsOf(tx, challenge);
  });
}

async function challengeFor(tx: Transaction, actor: Actor, id: string): Promise<Challenge | undefined> {
  const challenge = await loadChallenge(tx, id);
  return challenge?.place === actor.place ? challenge : undefined;
}

/** With the actor's own row. */
export const readChallenge = (
  context: Context,
  actor: Actor,
  id: string,
): Promise<ChallengeStandings | Refusal> =>
  context.store.transact(async (tx) => {
    const challenge = await challengeFor(tx, actor, id);
    return challenge ? standingsOf(tx, challenge, actor) : { kind: 'gone' };
  });

/** Goes on with the actor's board, or begins the next as game `gameId`. With none left to play, gives the standings. */
export function openBoard(
  context: Context,
  actor: Actor,
  id: string,
  gameId: string,
): Promise<Outcome | ChallengeStandings> {
  return context.store.transact(async (tx) => {
    const challenge = await challengeFor(tx, actor, id);
    if (!challenge) return { kind: 'gone' };
    const refusal = await admit(context, tx, actor, challenge.channel);
    if (refusal) return refusal;
    if (await isBarred(tx, actor)) return { kind: 'barred' };
    const begun = await entryOf(tx, id, actor.id);
    const latest = begun.at(-1);
    const open = latest && (await loadGame(context, tx, latest));
    if (open && (!isOver(open) || latest === gameId)) return show(context, tx, open);

    const { boards, endsAt } = challenge;
    const puzzle = boards[begun.length];
    if (!puzzle || tx.now >= endsAt || begun.includes(gameId)) return standingsOf(tx, challenge, actor);
    const game = newGame(tx, {
      id: gameId,
      owner: actor.id,
      place: actor.place,
      setup: { mode: 'daily' },
      stakes: {
        kind: 'challenge',
        id,
        number: begun.length + 1,
        of: boards.length,
        par: puzzle.line.length,
        endsAt,
      },
      state: begin('daily', puzzle.board, ANY_SEED),
    });
    game.locale = challenge.locale;
    tx.set(ENTRY, `${id}:${actor.id}`, [...begun, gameId], expiryOf(challenge));
    await addToHistory(tx, actor, gameId);
    await saveGame(tx, game);
    return show(context, tx, game);
  });
}

/** Brings a challenge's deadline forward to now. Says whether it was still running. */
export const endChallenge = (context: Context, actor: Actor, id: string): Promise<boolean> =>
  context.store.transact(async (tx) => {
    const challenge = await challengeFor(tx, actor, id);
    if (!challenge || challenge.endsAt <= tx.now) return false;
    await closeChallenge(tx, challenge);
    return true;
  });
