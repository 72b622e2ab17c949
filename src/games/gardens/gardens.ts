import type { Garden } from '../../engine/gardens.ts';
import { ANY_SEED } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import { replay } from '../../engine/step.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Actor, Context } from '../context.ts';
import { isOver, levelOf, ownerOf, type Press } from '../game.ts';
import { DM, type Game } from '../model.ts';
import type { GardenMap, Outcome, Refusal } from '../outcome.ts';
import { changeMember, loadMember } from '../people/members.ts';
import { admit } from '../people/servers.ts';
import { addToHistory } from '../play/history.ts';
import { saveGame, show } from '../play/saving.ts';
import { newGame } from '../play/start.ts';
import { GAME } from '../records.ts';
import { allLevels, type Best, nextLevelAfter, progressIn } from './book.ts';
import { showFlowers } from './flowers.ts';

async function latestGame(tx: Transaction, member: string): Promise<{ best: Best; game: Game | undefined }> {
  const { gardens } = await loadMember(tx, member);
  return { best: gardens?.best ?? {}, game: gardens?.game ? await tx.get(GAME, gardens.game) : undefined };
}

/** The map, open at `at` or else at the garden of the next level. */
export function readMap(context: Context, actor: Actor, at?: Garden): Promise<GardenMap | Refusal> {
  return context.store.transact(async (tx) => {
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    await showFlowers(tx, actor);
    const { best, game } = await latestGame(tx, actor.id);
    const next = nextLevelAfter(best, levelOf(game)?.id);
    return {
      gardens: progressIn(best),
      next,
      at: at ?? allLevels().find(({ id }) => id === next)?.garden ?? 'lawn',
    };
  });
}

/** Begins a level as game `id`, or goes on with it if it is the one under way. With no level named, the next. */
export function openLevel(
  context: Context,
  actor: Actor,
  id: string,
  asked?: string,
): Promise<Outcome | undefined> {
  return context.store.transact(async (tx) => {
    const begun = await tx.get(GAME, id);
    if (begun) return show(context, tx, begun);
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    const { best, game: latest } = await latestGame(tx, actor.id);
    const wanted = asked ?? nextLevelAfter(best, levelOf(latest)?.id);
    const level = allLevels().find((one) => one.id === wanted);
    if (!level) return undefined;
    const { garden, board, par } = level;
    if (!progressIn(best).some((one) => one.garden === garden && one.isOpen))
      return { kind: 'locked', garden };
    if (latest && levelOf(latest)?.id === level.id && !isOver(latest)) return show(context, tx, latest);

    const game = newGame(tx, {
      id,
      owner: actor.id,
      place: DM,
      setup: { mode: 'gardens' },
      stakes: { kind: 'level', id: level.id, garden, par },
      state: begin('gardens', board, ANY_SEED),
    });

    await changeMember(tx, actor.id, () => ({ gardens: { best, game: id } }));
    await addToHistory(tx, ownerOf(game), id);
    await saveGame(tx, game);
    return show(context, tx, game);
  });
}

/** Takes a level back one turn, or to its start, from where going back undoes that. It works after a win or a loss too. */
export function rewind(context: Context, actor: Actor, press: Press, to: 'back' | 'start'): Promise<Outcome> {
  return context.store.transact(async (tx) => {
    const before = await tx.get(GAME, press.game);
    if (before?.stakes.kind !== 'level' || before.owner !== actor.id) return { kind: 'gone' };
    if (before.state.turn !== press.turn) return show(context, tx, before);
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;
    const { start, actions: played } = before.stage;
    const isAtStart = played.length === 0;
    if (isAtStart && to === 'start') return show(context, tx, before);
    const actions = to === 'start' ? [] : isAtStart ? (before.restarted ?? []) : played.slice(0, -1);
    const turn = replay(start, actions).at(-1);
    const game = {
      ...before,
      stage: { start, actions },
      state: turn?.state ?? start,
      last: turn?.report,
      restarted: to === 'start' ? played : isAtStart ? undefined : before.restarted,
      stopped: undefined,
      news: undefined,
      pressedAt: tx.now,
    };
    await saveGame(tx, game);
    return show(context, tx, game);
  });
}
