// Making a level. Each change gives the draft as it is afterwards.

import { type Actor, DM, type Player, type Tx } from '../../core/context.ts';
import { afterSilence } from '../../core/people/members.ts';
import { changeProfile } from '../../core/people/profiles.ts';
import { applyResets } from '../../core/people/resets.ts';
import { profileId } from '../../core/people/roster.ts';
import type { Refusal } from '../../core/requests/refusal.ts';
import { type Board, boardOf, type Piece, pieceAt, piecesOf, SIDE } from '../../engine/board.ts';
import { makeBoardCode } from '../../engine/board-code.ts';
import { columnOf, rowOf, type Square, squareAt } from '../../engine/square.ts';
import { ensureWorkshop, hasBoard, newLevel, readLevel, replaceLevel, sizeOfList } from './catalogue.ts';
import { UNDOS, WORKSHOP } from './limits.ts';
import { checkWorkshop, levelsMadeBy, loadMaker, noLevel, saveMaker } from './makers.ts';
import { type Draft, LEVEL_DRAFT, type SharedLevel, WORKSHOP_OF } from './records.ts';

const FIRST_DRAFT: Draft = {
  board: boardOf({ width: SIDE.min, height: SIDE.min }, [[squareAt(3, 4), 'tuft']]),
  earlier: [],
  brush: 'mower',
  column: 0,
};

/** Someone who has made nothing gets an empty lawn. */
export async function loadLevelDraft(tx: Tx, player: Player): Promise<Draft> {
  await applyResets(tx, player);
  return (await tx.get(LEVEL_DRAFT, profileId(player))) ?? FIRST_DRAFT;
}

/** The record goes with its member's profile. */
export async function saveLevelDraft(tx: Tx, player: Player, draft: Draft): Promise<void> {
  await changeProfile(tx, player, () => ({}));
  tx.set(LEVEL_DRAFT, profileId(player), draft, player.scope === DM ? afterSilence(tx) : undefined);
}

/** Whether two boards have the same pieces on the same squares. */
export const isSameBoard = (one: Board, other: Board): boolean => makeBoardCode(one) === makeBoardCode(other);

function showing(draft: Draft, board: Board, earlier: readonly Board[]): Draft {
  const { brush, column, won, wonBefore } = draft;
  return {
    board,
    earlier: earlier.slice(-UNDOS),
    brush,
    column: Math.min(column, board.width - 1),
    won: wonBefore?.code === makeBoardCode(board) ? wonBefore.line : undefined,
    wonBefore: won ? { code: makeBoardCode(draft.board), line: won } : wonBefore,
  };
}

/** The draft with another board, from which Undo leads back. */
export const withBoard = (draft: Draft, board: Board): Draft =>
  isSameBoard(draft.board, board) ? draft : showing(draft, board, [...draft.earlier, draft.board]);

/** Takes the last change back. */
export function undone(draft: Draft): Draft {
  const board = draft.earlier.at(-1);
  return board ? showing(draft, board, draft.earlier.slice(0, -1)) : draft;
}

/** Tuft alone, on the smallest lawn. */
export const cleared = (draft: Draft): Draft => withBoard(draft, FIRST_DRAFT.board);

/** Uses the brush. It takes away a piece that is there already. Tuft can only be moved, and a third molehill moves the first. */
export function painted(draft: Draft, square: Square): Draft {
  const { board, brush } = draft;
  if (columnOf(square) >= board.width || rowOf(square) >= board.height || square === board.tuft) return draft;
  const [first, second] = board.features?.molehills ?? [];
  const isRubbedOut = brush === 'lawn' || pieceAt(board, square) === brush;
  const moved =
    brush === 'tuft'
      ? board.tuft
      : brush === 'molehill' && !isRubbedOut && second !== undefined
        ? first
        : undefined;
  const others = piecesOf(board).filter(([at]) => at !== square && at !== moved);
  return withBoard(draft, boardOf(board, isRubbedOut ? others : [...others, [square, brush]]));
}

/** A board on a lawn of another size. One that shrinks keeps the part around Tuft. */
export function resized(board: Board, width: number, height: number): Board {
  const offset = (at: number, old: number, side: number): number =>
    Math.max(0, Math.min(at - (side >> 1), old - side));
  const [left, top] = [
    offset(columnOf(board.tuft), board.width, width),
    offset(rowOf(board.tuft), board.height, height),
  ];
  const kept = piecesOf(board).flatMap(([square, piece]): [Square, Piece][] => {
    const [column, row] = [columnOf(square) - left, rowOf(square) - top];
    return column >= 0 && column < width && row >= 0 && row < height ? [[squareAt(column, row), piece]] : [];
  });
  return boardOf({ width, height }, kept);
}

/** Two squares more each way, and after the largest the smallest. */
export function grown(draft: Draft): Draft {
  const longest = Math.max(draft.board.width, draft.board.height);
  const side = longest >= WORKSHOP.side ? SIDE.min : Math.min(longest + 2, WORKSHOP.side);
  return withBoard(draft, resized(draft.board, side, side));
}

/** Lists the actor's draft as level `id`, once they have won it, and clears the draft. */
export async function publish(
  tx: Tx,
  actor: Actor,
  id: string,
  name: string,
): Promise<SharedLevel | Refusal> {
  const heardBefore = await readLevel(tx, actor.scope, id);
  if (heardBefore) return heardBefore;
  const refusal = (await checkWorkshop(tx, actor)) ?? (await checkAuthor(tx, actor));
  if (refusal) return refusal;
  const [draft, { era, mode }] = [await loadLevelDraft(tx, actor), await ensureWorkshop(tx, actor.scope)];
  const { board, won = [], judgement } = draft;
  if (!name) return noLevel('name');
  const solved = judgement?.kind === 'win' ? judgement : undefined;
  const isPending = mode === 'approval' || undefined;
  const level = newLevel(tx, {
    id,
    scope: actor.scope,
    era,
    author: actor.id,
    name,
    code: makeBoardCode(board),
    line: solved?.line ?? won,
    difficulty: solved?.difficulty,
    isPending,
  });
  await replaceLevel(tx, undefined, level);
  await saveLevelDraft(tx, actor, cleared(draft));
  const made = (await levelsMadeBy(tx, actor)).map((one) => one.id);
  await saveMaker(tx, actor, { ...(await loadMaker(tx, actor)), made: [...made, id] });
  return level;
}

/** Why the actor cannot publish their draft, if they cannot. */
export async function checkAuthor(tx: Tx, actor: Actor): Promise<Refusal | undefined> {
  if (actor.scope === DM) return noLevel('servers-only');
  const [{ board, won }, workshop] = [
    await loadLevelDraft(tx, actor),
    await tx.get(WORKSHOP_OF, actor.scope),
  ];
  if (!won) return noLevel('unwon');
  if (!workshop) return undefined;
  if (workshop.barred.includes(actor.id)) return noLevel('barred');
  if ((await levelsMadeBy(tx, actor)).length >= WORKSHOP.aMember) return noLevel('too-many');
  if ((await sizeOfList(tx, workshop.era, 'board')) >= WORKSHOP.aServer) return noLevel('full');
  return (await hasBoard(tx, workshop.era, makeBoardCode(board))) ? noLevel('twin') : undefined;
}
