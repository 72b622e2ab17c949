import { type Actor, type Context, type Player, type Tx, transact } from '../../core/context.ts';
import { isHere, isOver } from '../../core/games/game.ts';
import { isOf, type Outcome, type Shown } from '../../core/games/game-type.ts';
import { type Game, getGames } from '../../core/games/record.ts';
import { loadMember } from '../../core/people/members.ts';
import { profileId } from '../../core/people/roster.ts';
import { checkChannel } from '../../core/people/servers.ts';
import type { FieldsOf } from '../../core/requests/button.ts';
import { GONE, type Refusal, refused } from '../../core/requests/refusal.ts';
import type { Board } from '../../engine/board.ts';
import { IDEAS, type Idea } from '../../engine/ideas.ts';
import { RULES } from '../../engine/modes.ts';
import { randomFrom } from '../../engine/random.ts';
import { keyOf } from '../../store/transaction.ts';
import { beginOn, loadGame, playsLike, prefetchFor, show } from '../play/index.ts';
import type { puzzleButton } from './buttons.ts';
import { loadPuzzler, puzzleRatingOf, savePuzzler, settlePuzzle, withSeen } from './puzzler.ts';
import { bitsFor, bitsInStreak, SCORES } from './rating.ts';
import { PUZZLER, type PuzzleTry } from './records.ts';
import { printOf, takePuzzle } from './stock.ts';
import { PUZZLE_TRY } from './type.ts';

const beginTry = (tx: Tx, actor: Actor, id: string, board: Board, data: PuzzleTry): Promise<Shown> =>
  beginOn(tx, actor, board, { id, type: PUZZLE_TRY, data });

/** Every idea, in an order that begins with another each time. */
function ideasInTurn(turn: number): [Idea, ...Idea[]] {
  const [first = 'plain', ...rest] = [
    ...IDEAS.slice(turn % IDEAS.length),
    ...IDEAS.slice(0, turn % IDEAS.length),
  ];
  return [first, ...rest];
}

/** A puzzle, and whether the one before it has just been counted as a miss. */
type Opened = Outcome & { readonly followsExpired?: boolean };

/** Goes on with the actor's open puzzle, or deals game `id`. One that was left until it expired is a miss. */
export function openPuzzle(
  context: Context,
  actor: Actor,
  id: string,
  { purpose, idea: asked }: FieldsOf<typeof puzzleButton>,
): Promise<Opened> {
  const seed = context.seed();
  return transact(context, async (tx) => {
    await prefetchFor(tx, actor, id, keyOf(PUZZLER, profileId(actor)));
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    const left = (await loadPuzzler(tx, actor)).open[purpose];
    const open = (await loadGame(tx, id)) ?? (left && (await loadGame(tx, left.game)));
    if (open) return show(tx, open);
    if (left) await settlePuzzle(tx, actor, purpose, left.game, SCORES.miss);

    const puzzler = await loadPuzzler(tx, actor);
    const { tried, run, seen } = puzzler;
    const wanted = purpose === 'rated' ? bitsFor(puzzleRatingOf(puzzler)) : bitsInStreak(run);
    const { idea, board, line, bits } = await takePuzzle(
      tx,
      asked ? [asked] : ideasInTurn(purpose === 'rated' ? tried : run),
      wanted,
      seen,
      randomFrom(seed),
    );
    savePuzzler(tx, actor, {
      ...puzzler,
      seen: withSeen(puzzler, printOf(board)),
      open: { ...puzzler.open, [purpose]: { game: id, idea, bits } },
    });
    const shown = await beginTry(tx, actor, id, board, {
      idea,
      par: line.length,
      bits,
      purpose,
      asked,
      solved: purpose === 'streak' ? run : undefined,
    });
    return { ...shown, followsExpired: left !== undefined };
  });
}

/** A puzzle that someone here has finished. */
export async function finishedPuzzle(tx: Tx, actor: Actor, id: string): Promise<Game<PuzzleTry> | Refusal> {
  const game = await loadGame(tx, id);
  if (!isOf(PUZZLE_TRY, game) || !isHere(game, actor)) return GONE;
  return (await checkChannel(tx, actor)) ?? (isOver(game) ? game : refused('spoiler'));
}

/** Begins game `id` on such a one, unrated. */
export const practisePuzzle = (context: Context, actor: Actor, id: string, of: string): Promise<Outcome> =>
  transact(context, async (tx) => {
    const [begun, found] = [await loadGame(tx, id), await finishedPuzzle(tx, actor, of)];
    if (begun) return show(tx, begun);
    if ('kind' in found) return found;
    const { idea, par, bits, asked } = found.data;
    const solved = found.owner === actor.id ? found.data.solved : undefined;
    return beginTry(tx, actor, id, found.stage.start.board, {
      idea,
      par,
      bits,
      asked,
      solved,
      purpose: 'practice',
    });
  });

/** The games of a member's puzzles that count and are open, in one scope. */
export const openPuzzlesOf = async (tx: Tx, player: Player): Promise<string[]> =>
  Object.values((await loadPuzzler(tx, player)).open).flatMap((open) => open?.game ?? []);

/** Whether a board plays like one of those, in any scope. */
export async function isOwnPuzzle(context: Context, id: string, marks: readonly string[]): Promise<boolean> {
  const games = await transact(context, async (tx) => {
    const ids: string[] = [];
    for (const scope of (await loadMember(tx, id)).scopes)
      ids.push(...(await openPuzzlesOf(tx, { id, scope })));
    return getGames(tx, ids);
  });
  return playsLike(
    marks,
    games.map(({ stage }) => stage.start.board),
    RULES.gardens,
  );
}
