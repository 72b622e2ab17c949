import { type Board, type Piece, pieceAt, SIDE } from './board.ts';
import { rowOf, type Square, squareAt } from './square.ts';

/** The letter of each piece in a board code. */
export const LETTERS: Readonly<Record<Piece, string>> = {
  tuft: '@',
  mower: 'm',
  strimmer: 'f',
  wreck: 'x',
  rock: 'r',
  gnome: 'g',
  molehill: 'o',
  mud: 'u',
};

/** Why a code could not be read. Rows count from 1. */
export type CodeFault =
  | { readonly cause: 'character'; readonly row: number; readonly character: string }
  | { readonly cause: 'zero'; readonly row: number }
  | { readonly cause: 'width'; readonly row: number; readonly width: number }
  | { readonly cause: 'uneven'; readonly row: number; readonly width: number; readonly expected: number }
  | { readonly cause: 'height'; readonly height: number }
  | { readonly cause: 'second-tuft' | 'molehills'; readonly row: number }
  | { readonly cause: 'no-tuft' | 'no-mower' };

/** One letter a square, with a dot where it is empty. */
export const letterRows = (board: Board): string[] =>
  Array.from({ length: board.height }, (_, row) =>
    Array.from({ length: board.width }, (_, column) => {
      const piece = pieceAt(board, squareAt(column, row));
      return piece ? LETTERS[piece] : '.';
    }).join(''),
  );

/** The shortest code of a board, such as `m7/8/2r5/8/4@3/8/1x6/7m`. */
export const makeBoardCode = (board: Board): string =>
  letterRows(board)
    .join('/')
    .replace(/\.+/g, (dots) => String(dots.length));

/** Reads a code as people paste it. */
export function parseBoardCode(pasted: string): { board: Board } | { fault: CodeFault } {
  const rows = tidy(pasted).split('/');
  const found = new Map<string, Square[]>(Object.values(LETTERS).map((letter) => [letter, []]));
  const all = (piece: Piece): Square[] => found.get(LETTERS[piece]) ?? [];
  const widths: number[] = [];

  for (const [index, text] of rows.entries()) {
    const row = index + 1;
    let width = 0;
    for (const token of text.match(/\d+|./gsu) ?? []) {
      if (token.startsWith('0')) return { fault: { cause: 'zero', row } };
      if (/\d/.test(token)) width += Number(token);
      else if (token === '.') width += 1;
      else if (found.has(token)) found.get(token)?.push(squareAt(width++, index));
      else return { fault: { cause: 'character', row, character: token } };
    }
    if (all('tuft').length > 1) return { fault: { cause: 'second-tuft', row } };
    widths.push(width);
  }

  const width = commonest(widths);
  const fault = shapeFault(widths, width);
  const [tuft] = all('tuft');
  if (fault) return { fault };
  if (tuft === undefined) return { fault: { cause: 'no-tuft' } };
  if (all('mower').length + all('strimmer').length === 0) return { fault: { cause: 'no-mower' } };
  const pieces = {
    mowers: all('mower'),
    strimmers: all('strimmer'),
    wrecks: all('wreck'),
    rocks: all('rock'),
  };
  const ground = { mud: all('mud'), molehills: all('molehill'), gnomes: all('gnome') };
  if (![0, 2].includes(ground.molehills.length))
    return { fault: { cause: 'molehills', row: 1 + rowOf(ground.molehills.at(-1) ?? 0) } };
  const features = Object.values(ground).flat().length > 0 ? { ...ground, stuck: [] } : undefined;
  return { board: { width, height: rows.length, tuft, ...pieces, features } };
}

/** NFKC undoes what phone keyboards do: three dots made into an ellipsis, and full-width characters. */
const tidy = (pasted: string): string =>
  pasted
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Quotation_Mark}`|]/gu, '')
    .replace(/\/+$/, '');

/** The width that most rows agree on, so that a mistake in the first row is not blamed on the second. */
function commonest(allWidths: readonly number[]): number {
  const widths = allWidths.slice(0, SIDE.max);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
}

function shapeFault(widths: readonly number[], expected: number): CodeFault | undefined {
  const fits = (side: number): boolean => side >= SIDE.min && side <= SIDE.max;
  if (!fits(widths.length)) return { cause: 'height', height: widths.length };
  if (!fits(expected)) return { cause: 'width', row: widths.indexOf(expected) + 1, width: expected };
  for (const [index, width] of widths.entries()) {
    if (width !== expected) return { cause: 'uneven', row: index + 1, width, expected };
  }
  return undefined;
}

/** A board that the game itself ships. Throws if its code is wrong. */
export function knownBoard(code: string): Board {
  const parsed = parseBoardCode(code);
  if ('fault' in parsed) throw new RangeError(`The board ${code} has a fault: ${parsed.fault.cause}`);
  return parsed.board;
}
