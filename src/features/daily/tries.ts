import { addDays, type Day } from '../../core/calendar.ts';
import { type Actor, type Context, DM, openDayAt, type Tx, transact } from '../../core/context.ts';
import type { Offer } from '../../core/feature.ts';
import { isOver } from '../../core/games/game.ts';
import { isOf, type Outcome } from '../../core/games/game-type.ts';
import { getGames, type Setup } from '../../core/games/record.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { loadMember } from '../../core/people/members.ts';
import { checkChannel } from '../../core/people/servers.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import { relativeTime } from '../../core/ui/format.ts';
import { control } from '../../core/ui/view.ts';
import { modeOf } from '../../engine/puzzle.ts';
import { begin } from '../../engine/state.ts';
import { addToHistory, loadGame, newGame, saveGame, show } from '../play/index.ts';
import { dailyButton } from './buttons.ts';
import { progressOn, saveProgress } from './progress.ts';
import { dealAhead, puzzleOf } from './puzzles.ts';
import { DAILY_TRIES, TRIES } from './records.ts';
import { noteOpening } from './results.ts';
import { DAILY_TRY, isLastTry } from './type.ts';
import type { PastPuzzle } from './views.ts';

/** Goes on with the open try, or begins the next as game `id`, or shows how the last one ended. */
export async function openDaily(context: Context, actor: Actor, id: string): Promise<Outcome> {
  const today = context.today(context.clock());
  const { day } = today;
  const { board, line, idea } = await puzzleOf(context, day);
  const mode = modeOf({ idea });
  return transact(context, async (tx) => {
    // A request that is heard again, once its try is over, must not begin the next one in its place.
    const begun = await loadGame(tx, id);
    if (begun) return show(tx, begun);
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;

    const isFirst = (await loadMember(tx, actor.id)).scopes.length === 0;
    const progress = await progressOn(tx, actor.id, day);
    let game = progress.game ? await loadGame(tx, progress.game) : undefined;
    // The count is kept apart as well, where `forget-me` does not reach it.
    let tries = Math.max(progress.tries, (await tx.get(TRIES, `${day}:${actor.id}`)) ?? 0);
    if ((!game || isOver(game)) && !progress.solution && tries < DAILY_TRIES) {
      const state = begin(mode, board, context.seed());
      const data = { day, par: line.length, attempt: ++tries, idea };
      game = newGame(tx, {
        id,
        owner: actor.id,
        scope: DM,
        setup: { mode },
        type: DAILY_TRY,
        data,
        state,
      });
      tx.set(TRIES, `${day}:${actor.id}`, tries, today.endsAt);
      await addToHistory(tx, { id: actor.id, scope: DM }, id);
      await saveGame(tx, game);
      await dealAhead(tx);
    }
    await saveProgress(tx, actor.id, { ...progress, tries, game: game?.id });
    await noteOpening(tx, actor, day);
    if (!game) return refused('out-of-tries', { tries: DAILY_TRIES, time: relativeTime(today.endsAt) });
    // The rank in a game's news is that of the server where it was won.
    return {
      ...(await show(tx, { ...game, news: game.news && { ...game.news, rise: undefined } })),
      isFirst,
    };
  });
}

/** Today's daily, for as long as the actor can still solve it. */
export async function offerDaily(tx: Tx, { id }: Actor): Promise<Offer | undefined> {
  const { solution, tries, game } = await progressOn(tx, id, tx.today.day);
  const latest = game ? await loadGame(tx, game) : undefined;
  const left = DAILY_TRIES - tries + Number(latest !== undefined && !isOver(latest));
  if (solution || left === 0) return undefined;
  return {
    text: (say) => say('offer.daily', { left }),
    control: (say) => control(say('mode.daily'), dailyButton()),
  };
}

/** The puzzle of a day that is over: yesterday's, unless another is named. */
export async function pastPuzzle(context: Context, actor: Actor, asked?: Day): Promise<PastPuzzle | Refusal> {
  const today = openDayAt(context, context.clock());
  const day = asked ?? addDays(today, -1);
  if (day >= today) return refused('spoiler');
  const ifOpen = (other: Day): Day | undefined =>
    other < today && other > addDays(today, -KEPT_DAYS.puzzle) ? other : undefined;
  if (!ifOpen(day)) return refused('too-old', { days: KEPT_DAYS.puzzle - 1 });
  const puzzle = await puzzleOf(context, day);
  return transact(context, async (tx) => {
    const { theme, dailies } = await loadMember(tx, actor.id);
    const tries = await getGames(
      tx,
      dailies.flatMap(({ game }) => game ?? []),
    );
    return {
      kind: 'past',
      day,
      puzzle,
      theme,
      earlier: ifOpen(addDays(day, -1)),
      later: ifOpen(addDays(day, 1)),
      own: tries.find((game) => isOf(DAILY_TRY, game) && game.data.day === day)?.id,
    };
  });
}

/** The setup for playing a daily on, unranked, once the actor has solved it or has no try left. */
export function practiceSetup(context: Context, actor: Actor, id: string): Promise<Setup | Refusal> {
  return transact(context, async (tx) => {
    const game = await loadGame(tx, id);
    if (!isOf(DAILY_TRY, game) || game.owner !== actor.id) return GONE;
    if (!isOver(game) || !isLastTry(game)) return refused('spoiler');
    const { mode, board } = game.stage.start;
    return {
      mode,
      given: { board, typed: false, copied: true, secretOn: game.data.day, par: game.data.par },
    };
  });
}
