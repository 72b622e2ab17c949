import { type Actor, type Context, enqueue, type Tx, transact } from '../../core/context.ts';
import { isOver } from '../../core/games/game.ts';
import type { Outcome } from '../../core/games/game-type.ts';
import { liveMessageOf, MESSAGE, type MessageRef, noteMessage } from '../../core/live/messages.ts';
import { listServerPost } from '../../core/live/server-posts.ts';
import { checkChannel, isBarred } from '../../core/people/servers.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import { runInSlices } from '../../core/slices.ts';
import { fullTime } from '../../core/ui/format.ts';
import { dealPuzzle, modeOf, type Puzzle } from '../../engine/puzzle.ts';
import { ANY_SEED, randomFrom } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import { keyOf } from '../../store/transaction.ts';
import { addToHistory, keysFor, loadGame, newGame, saveGame, show } from '../play/index.ts';
import { closeChallenge, keptUntil, loadChallenge, marksOfBoards, runChallenge } from './deadline.ts';
import { CHALLENGE, type Challenge, ENTRY, RUNNING } from './records.ts';
import { type ChallengeStandings, entryOf, standingsOf } from './standings.ts';
import { CHALLENGE_TRY } from './type.ts';

/** Boards rise in difficulty as the daily's weekdays do, around Wednesday's. */
const MIDDLE_WEEKDAY = 2;

/** The challenge that is running in a channel. */
async function runningIn(tx: Tx, channel: string): Promise<Challenge | undefined> {
  const id = await tx.get(RUNNING, channel);
  return id ? loadChallenge(tx, id) : undefined;
}

/** What a challenge is asked to be. */
export interface Plan {
  readonly boards: number;
  readonly minutes: number;
  /** In place of dealt ones. */
  readonly chosen?: readonly Puzzle[];
  readonly name?: string | undefined;
  readonly startsAt?: number | undefined;
}

/** Begins challenge `id`. A channel has one at a time: if it has one, that is given. */
export async function startChallenge(
  context: Context,
  actor: Actor,
  id: string,
  { boards: count, minutes, chosen = [], name, startsAt = 0 }: Plan,
): Promise<ChallengeStandings | Refusal> {
  const random = randomFrom(context.seed());
  const boards = [...chosen];
  while (boards.length < count)
    boards.push(await runInSlices(dealPuzzle(MIDDLE_WEEKDAY - (count >> 1) + boards.length, random)));
  const marks = await marksOfBoards(boards);

  return transact(context, async (tx) => {
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    if (await isBarred(tx, actor)) return refused('barred');
    const running = (await runningIn(tx, actor.channel)) ?? (await loadChallenge(tx, id));
    const { scope, channel, locale } = actor;
    const startedAt = Math.max(startsAt, tx.now);
    const challenge = running ?? {
      name,
      id,
      scope,
      channel,
      locale,
      boards,
      isChosen: chosen.length > 0 || undefined,
      day: tx.today.day,
      startedAt,
      postedAt: startedAt > tx.now ? tx.now : undefined,
      endsAt: startedAt + minutes * 60_000,
    };
    if (!running) {
      await runChallenge(tx, challenge, marks);
      await listServerPost(tx, scope, { kind: 'challenge', id });
    }
    return standingsOf(tx, challenge);
  });
}

async function challengeFor(tx: Tx, actor: Actor, id: string): Promise<Challenge | undefined> {
  const challenge = await loadChallenge(tx, id);
  return challenge?.scope === actor.scope ? challenge : undefined;
}

/** With the actor's own row. */
export const readChallenge = (
  context: Context,
  actor: Actor,
  id: string,
): Promise<ChallengeStandings | Refusal> =>
  transact(context, async (tx) => {
    const challenge = await challengeFor(tx, actor, id);
    return challenge ? standingsOf(tx, challenge, actor) : GONE;
  });

/**
 * Goes on with the actor's board, or begins the next as game `gameId`. With none left to play, gives the standings.
 * `post` is the message that was pressed, in the language that `locale` leads to, if that is the challenge's post.
 */
export function openBoard(
  context: Context,
  actor: Actor,
  id: string,
  gameId: string,
  post?: (locale: string | undefined) => MessageRef,
): Promise<Outcome | ChallengeStandings> {
  const own = [keyOf(CHALLENGE, id), keyOf(ENTRY, `${id}:${actor.id}`), keyOf(MESSAGE, `challenge:${id}`)];
  // A whole channel does this at once, and its newcomers would all lose their race for the roster.
  return enqueue(context, [...own, ...keysFor(context, actor, gameId)], async (tx) => {
    const challenge = await challengeFor(tx, actor, id);
    if (!challenge) return GONE;
    const refusal = await checkChannel(tx, actor, challenge.channel);
    if (refusal) return refusal;
    if (await isBarred(tx, actor)) return refused('barred');
    // The bot may have died between sending the post and noting it.
    const [key, pressed] = [{ kind: 'challenge', id }, post?.(challenge.locale)];
    if (pressed && pressed.id !== (await liveMessageOf(tx, key))?.id)
      await noteMessage(tx, key, pressed, true);
    if (tx.now < Math.min(challenge.startedAt, challenge.endsAt))
      return refused('not-open', { time: fullTime(challenge.startedAt) });
    const begun = await entryOf(tx, id, actor.id);
    const latest = begun.at(-1);
    const open = latest && (await loadGame(tx, latest));
    if (open && (!isOver(open) || latest === gameId)) return show(tx, open);

    const { boards, endsAt } = challenge;
    const puzzle = boards[begun.length];
    if (!puzzle || tx.now >= endsAt || begun.includes(gameId)) return standingsOf(tx, challenge, actor);
    const game = newGame(tx, {
      id: gameId,
      owner: actor.id,
      scope: actor.scope,
      setup: { mode: modeOf(puzzle) },
      type: CHALLENGE_TRY,
      data: {
        id,
        number: begun.length + 1,
        of: boards.length,
        par: puzzle.line.length,
        endsAt,
        openedAt: tx.now,
      },
      state: begin(modeOf(puzzle), puzzle.board, ANY_SEED),
    });
    game.locale = challenge.locale;
    tx.set(ENTRY, `${id}:${actor.id}`, [...begun, gameId], keptUntil(challenge));
    await addToHistory(tx, actor, gameId);
    await saveGame(tx, game);
    return show(tx, game);
  });
}

/** Brings a challenge's deadline forward to now. Says whether it was still running. */
export const endChallenge = (context: Context, actor: Actor, id: string): Promise<boolean> =>
  transact(context, async (tx) => {
    const challenge = await challengeFor(tx, actor, id);
    if (!challenge || challenge.endsAt <= tx.now) return false;
    await closeChallenge(tx, challenge);
    return true;
  });
