import { begin } from '../../engine/state.ts';
import { TRIES } from '../../store/kinds.ts';
import { addDays, type Day } from '../calendar.ts';
import { type Actor, type Context, openDay } from '../context.ts';
import { isOver } from '../game.ts';
import { KEPT_DAYS, MAX_TRIES } from '../limits.ts';
import { type DailyTry, DM, type Setup } from '../model.ts';
import type { Outcome, PastPuzzle, Refusal } from '../outcome.ts';
import { loadMember } from '../people/members.ts';
import { admit } from '../people/servers.ts';
import { addToHistory } from '../play/history.ts';
import { loadGame, saveGame, show } from '../play/saving.ts';
import { newGame } from '../play/start.ts';
import { GAME } from '../records.ts';
import { noteOpening } from './daily-results.ts';
import { progressOn, saveProgress } from './progress.ts';
import { puzzleOf } from './puzzles.ts';

/** Goes on with the open try, or begins the next as game `id`, or shows how the last one ended. */
export async function openDaily(context: Context, actor: Actor, id: string): Promise<Outcome> {
  const today = context.today(context.clock());
  const { day } = today;
  const { board, line } = await puzzleOf(context, day);
  return context.store.transact(async (tx) => {
    // A request that is heard again, once its try is over, must not begin the next one in its place.
    const begun = await loadGame(context, tx, id);
    if (begun) return show(context, tx, begun);
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;

    const isFirst = (await loadMember(tx, actor.id)).places.length === 0;
    const progress = await progressOn(tx, actor.id, day);
    let game = progress.game ? await loadGame(context, tx, progress.game) : undefined;
    // The count is kept apart as well, where `forget-me` does not reach it.
    let tries = Math.max(progress.tries, (await tx.get(TRIES, `${day}:${actor.id}`)) ?? 0);
    if ((!game || isOver(game)) && !progress.solution && tries < MAX_TRIES) {
      const state = begin('daily', board, context.seed());
      const stakes: DailyTry = { kind: 'daily', day, par: line.length, attempt: ++tries };
      game = newGame(tx, { id, owner: actor.id, place: DM, setup: { mode: 'daily' }, stakes, state });
      tx.set(TRIES, `${day}:${actor.id}`, tries, today.endsAt);
      await addToHistory(tx, { id: actor.id, place: DM }, id);
      await saveGame(tx, game);
    }
    await saveProgress(tx, actor.id, { ...progress, tries, game: game?.id });
    await noteOpening(context, tx, actor, day);
    if (!game) return { kind: 'out-of-tries', today };
    // The rank in a game's news is that of the server where it was won.
    return {
      ...(await show(context, tx, { ...game, news: game.news && { ...game.news, rise: undefined } })),
      isFirst,
    };
  });
}

/** The puzzle of a day that is over: yesterday's, unless another is named. */
export async function pastPuzzle(context: Context, actor: Actor, asked?: Day): Promise<PastPuzzle | Refusal> {
  const today = openDay(context, context.clock());
  const day = asked ?? addDays(today, -1);
  if (day >= today) return { kind: 'spoiler' };
  const ifOpen = (other: Day): Day | undefined =>
    other < today && other > addDays(today, -KEPT_DAYS.puzzle) ? other : undefined;
  if (!ifOpen(day)) return { kind: 'too-old' };
  const puzzle = await puzzleOf(context, day);
  return context.store.transact(async (tx) => {
    const { theme, dailies } = await loadMember(tx, actor.id);
    const tries = await tx.getMany(
      GAME,
      dailies.flatMap(({ game }) => game ?? []),
    );
    return {
      kind: 'past',
      day,
      puzzle,
      theme,
      earlier: ifOpen(addDays(day, -1)),
      later: ifOpen(addDays(day, 1)),
      own: tries.find((game) => game?.stakes.kind === 'daily' && game.stakes.day === day)?.id,
    };
  });
}

/** The setup for playing a daily on, unranked, once the actor has solved it or has no try left. */
export function practiceSetup(context: Context, actor: Actor, id: string): Promise<Setup | Refusal> {
  return context.store.transact(async (tx) => {
    const game = await loadGame(context, tx, id);
    if (game?.stakes.kind !== 'daily' || game.owner !== actor.id) return { kind: 'gone' };
    if (!isOver(game) || (game.state.status !== 'won' && game.stakes.attempt < MAX_TRIES))
      return { kind: 'spoiler' };
    const { mode, board } = game.stage.start;
    return {
      mode,
      given: { board, typed: false, copied: true, secretOn: game.stakes.day, par: game.stakes.par },
    };
  });
}
