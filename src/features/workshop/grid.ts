// A board as people type or paste it, a row to a line.

import type { Translate } from '../../core/ui/catalogue.ts';
import { literal } from '../../core/ui/names.ts';
import { inRows } from '../../core/ui/view.ts';
import { type Board, type Piece, pieceAt, SIDE, squaresOf } from '../../engine/board.ts';
import { type CodeFault, LETTERS, parseBoardCode } from '../../engine/board-code.ts';
import { WORKSHOP } from './limits.ts';

/** The text theme's grid. */
const EMOJI: Readonly<Record<Piece | 'lawn', string>> = {
  lawn: '🟩',
  tuft: '🌱',
  mower: '🚜',
  strimmer: '⚡',
  wreck: '💥',
  rock: '🪨',
  mud: '🟫',
  molehill: '🕳️',
  gnome: '🧙',
};

/** Others that people write for an empty square. */
const BLANKS = /[-_·•⬜⬛]/gu;

/** A row to a line, in emoji. */
export const emojiGrid = (board: Board): string =>
  inRows(
    squaresOf(board).map((square) => EMOJI[pieceAt(board, square) ?? 'lawn']),
    board.width,
  )
    .map((row) => row.join(''))
    .join('\n');

/** Reads letters, emoji or a board code. Blank lines are not counted as rows. */
export function parseGrid(typed: string): ReturnType<typeof parseBoardCode> {
  const letters = Object.entries(EMOJI).reduce(
    (text, [piece, emoji]) =>
      text.replaceAll(emoji.replace('\ufe0f', ''), piece === 'lawn' ? '.' : LETTERS[piece as Piece]),
    typed
      .replace(/```(text|txt|ascii|plain)|`/gi, '')
      .replace(BLANKS, '.')
      .replace(/t/gi, LETTERS.tuft),
  );
  const rows = letters
    .replace(/[,;]/g, '')
    .split(/[\r\n/]/)
    .filter((row) => row.trim());
  const parsed = parseBoardCode(rows.join('/'));
  if ('fault' in parsed) return parsed;
  const { width, height } = parsed.board;
  if (height > WORKSHOP.side) return { fault: { cause: 'height', height } };
  return width > WORKSHOP.side ? { fault: { cause: 'width', row: 1, width } } : parsed;
}

/** What is wrong with a grid, and in which row. */
export const gridFaultText = (say: Translate, fault: CodeFault): string =>
  say(`grid-fault.${fault.cause}`, {
    min: SIDE.min,
    max: WORKSHOP.side,
    ...fault,
    ...('character' in fault && { character: literal(fault.character) || '�' }),
  });
