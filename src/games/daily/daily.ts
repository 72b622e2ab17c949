import { createHmac } from 'node:crypto';
import { dealPuzzle, type Puzzle } from '../../engine/puzzle.ts';
import { randomFrom, seedFrom } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import { SECRET, TRIES } from '../../store/schemas.ts';
import type { Transaction } from '../../store/transaction.ts';
import { addDays, DAY_MS, type Day, weekdayOf } from '../calendar.ts';
import type { Actor, Context } from '../context.ts';
import { isOver } from '../game.ts';
import { KEPT_DAYS, MAX_TRIES } from '../limits.ts';
import { DM, type Member } from '../model.ts';
import type { DailyResult, Outcome, PastPuzzle, Refusal } from '../outcome.ts';
import { changeMember, loadMember } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { addToHistory } from '../play/history.ts';
import { loadGame, saveGame, show } from '../play/saving.ts';
import { newGame } from '../play/start.ts';
import { GAME, PUZZLE } from '../records.ts';
import { think } from '../think.ts';
import { noteOpening } from './daily-results.ts';

/** Saved once dealt, so that an upgrade in the middle of a day cannot change its board. */
async function puzzleOf(context: Context, tx: Transaction, day: Day): Promise<Puzzle> {
  const saved = await tx.get(PUZZLE, day);
  if (saved) return saved;
  const secret = (await tx.get(SECRET, 'daily')) ?? [...context.seed(), ...context.seed()].join();
  const seed = seedFrom(createHmac('sha256', secret).update(day).digest());
  const puzzle = await think(dealPuzzle(weekdayOf(day), randomFrom(seed)));
  tx.set(SECRET, 'daily', secret);
  tx.set(PUZZLE, day, puzzle, Date.parse(day) + KEPT_DAYS.puzzle * DAY_MS);
  return puzzle;
}

/** Goes on with the open try, or begins the next as game `id`, or shows how the last one ended. */
export function openDaily(context: Context, actor: Actor, id: string): Promise<Outcome> {
  return context.store.transact(async (tx) => {
    // A request that is heard again, once its try is over, must not begin the next one in its place.
    const begun = await loadGame(context, tx, id);
    if (begun) return show(context, tx, begun);
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    const today = context.today(tx.now);
    const { day } = today;
    const member = await loadMember(tx, actor.id);
    const daily: NonNullable<Member['daily']> =
      member.daily?.day === day ? member.daily : { day, servers: [], previous: member.daily?.game };

    let game = daily.game ? await loadGame(context, tx, daily.game) : undefined;
    const tries = (await tx.get(TRIES, `${day}:${actor.id}`)) ?? 0;
    if ((!game || isOver(game)) && !daily.solution && tries < MAX_TRIES) {
      const { board, line } = await puzzleOf(context, tx, day);
      const state = begin('daily', board, context.seed());
      game = newGame(tx, { id, owner: actor.id, place: DM, setup: { mode: 'daily' }, state });
      game.daily = { day, par: line.length, attempt: tries + 1 };
      tx.set(TRIES, `${day}:${actor.id}`, tries + 1, today.endsAt);
      await addToHistory(tx, { id: actor.id, place: DM }, id);
      await saveGame(tx, game);
    }
    await changeMember(tx, actor.id, () => ({ daily: { ...daily, game: game?.id } }));
    await noteOpening(context, tx, actor);
    if (!game) return { kind: 'out-of-tries', today };
    // The rank in a game's news is that of the server where it was won.
    return show(context, tx, { ...game, news: game.news && { ...game.news, rise: undefined } });
  });
}

/** The puzzle of a day that is over: yesterday's, unless another is named. */
export function pastPuzzle(context: Context, actor: Actor, asked?: Day): Promise<PastPuzzle | Refusal> {
  return context.store.transact(async (tx) => {
    const today = context.today(tx.now).day;
    const day = asked ?? addDays(today, -1);
    if (day >= today) return { kind: 'spoiler' };
    if (day <= addDays(today, -KEPT_DAYS.puzzle)) return { kind: 'gone' };
    const { theme, daily } = await loadMember(tx, actor.id);
    const tries = await tx.getMany(
      GAME,
      [daily?.game, daily?.previous].filter((id) => id !== undefined),
    );
    const own = tries.find((game) => game?.daily?.day === day)?.id;
    return { kind: 'past', day, puzzle: await puzzleOf(context, tx, day), theme, own };
  });
}

/** One of the actor's own finished tries, to be told to the channel. */
export function resultToShare(context: Context, actor: Actor, id: string): Promise<DailyResult | Refusal> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, id);
    if (!game?.daily || game.owner !== actor.id || !isOver(game)) return { kind: 'gone' };
    return (await admit(context, tx, actor)) ?? { kind: 'result', game, daily: game.daily };
  });
}
