import { type Actor, type Context, DM, type Tx, transact } from '../../core/context.ts';
import type { Offer } from '../../core/feature.ts';
import { isHere, isOver, type Press } from '../../core/games/game.ts';
import { isOf, type Outcome } from '../../core/games/game-type.ts';
import { type Game, getGame } from '../../core/games/record.ts';
import { changeMember, loadMember } from '../../core/people/members.ts';
import { checkChannel } from '../../core/people/servers.ts';
import { GONE, type Refusal, refusedWith } from '../../core/requests/refusal.ts';
import { control, note } from '../../core/ui/view.ts';
import type { Garden } from '../../engine/gardens.ts';
import { replay } from '../../engine/step.ts';
import { beginOn, loadGame, saveGame, show } from '../play/index.ts';
import { allLevels, type Best, nextLevelAfter, progressIn } from './book.ts';
import { levelButton } from './buttons.ts';
import { showFlowers } from './flowers.ts';
import { type GardenMap, lockedText } from './map.ts';
import { LEVEL } from './type.ts';

const levelOf = (game: Game | undefined): string | undefined =>
  isOf(LEVEL, game) ? game.data.id : undefined;

async function latestGame(tx: Tx, member: string): Promise<{ best: Best; game: Game | undefined }> {
  const { gardens } = await loadMember(tx, member);
  return { best: gardens?.best ?? {}, game: gardens?.game ? await getGame(tx, gardens.game) : undefined };
}

/** The map, open at `at` or else at the garden of the next level. */
export function readMap(context: Context, actor: Actor, at?: Garden): Promise<GardenMap | Refusal> {
  return transact(context, async (tx) => {
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    await showFlowers(tx, actor);
    const { best, game } = await latestGame(tx, actor.id);
    const next = nextLevelAfter(best, levelOf(game));
    return {
      gardens: progressIn(best),
      next,
      at: at ?? allLevels().find(({ id }) => id === next)?.garden ?? 'lawn',
    };
  });
}

/** The next level. A lesson comes before all else. */
export async function offerLevel(tx: Tx, { id }: Actor): Promise<Offer | undefined> {
  const { best, game } = await latestGame(tx, id);
  const level = nextLevelAfter(best, levelOf(game));
  const isLesson = level?.startsWith('lessons');
  if (!level) return undefined;
  return {
    text: (say) => say(isLesson ? 'offer.lesson' : 'offer.level', { level: say(`level.${level}`) }),
    control: (say) =>
      control(
        say(isLesson ? 'button.lessons' : 'mode.gardens'),
        levelButton({ level }),
        isLesson ? 'good' : 'plain',
      ),
    urgent: isLesson ? 1 : undefined,
  };
}

/** Begins a level as game `id`, or goes on with it if it is the one under way. With no level named, the next. */
export function openLevel(
  context: Context,
  actor: Actor,
  id: string,
  asked?: string,
): Promise<Outcome | undefined> {
  return transact(context, async (tx) => {
    const begun = await getGame(tx, id);
    if (begun) return show(tx, begun);
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    const { best, game: latest } = await latestGame(tx, actor.id);
    const wanted = asked ?? nextLevelAfter(best, levelOf(latest));
    const level = allLevels().find((one) => one.id === wanted);
    if (!level) return undefined;
    const { garden, board, par } = level;
    if (!progressIn(best).some((one) => one.garden === garden && one.isOpen))
      return refusedWith('locked', (say) => note(lockedText(say, garden)));
    if (latest && levelOf(latest) === level.id && !isOver(latest)) return show(tx, latest);

    await changeMember(tx, actor.id, () => ({ gardens: { best, game: id } }));
    const data = { id: level.id, garden, par };
    return beginOn(tx, { id: actor.id, scope: DM }, board, { id, type: LEVEL, data });
  });
}

/** Takes a level back one turn, or to its start, from where going back undoes that. It works after a win or a loss too. */
export function rewind(context: Context, actor: Actor, press: Press, to: 'back' | 'start'): Promise<Outcome> {
  return transact(context, async (tx) => {
    const before = await loadGame(tx, press.game);
    if (!before?.type.hasUndo || before.owner !== actor.id || !isHere(before, actor)) return GONE;
    if (before.state.turn !== press.turn) return show(tx, before);
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    const { start, actions: played } = before.stage;
    const isAtStart = played.length === 0;
    if (isAtStart && to === 'start') return show(tx, before);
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
    return show(tx, game);
  });
}
