import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { pieceAt, squaresOf } from '../../src/engine/board.ts';
import { letterRows } from '../../src/engine/board-code.ts';
import { deal } from '../../src/engine/deal.ts';
import { draw, randomFrom, seedFrom } from '../../src/engine/random.ts';
import { squareAt } from '../../src/engine/square.ts';
import { begin } from '../../src/engine/state.ts';

export const seed = (name) => seedFrom(createHash('sha256').update(String(name)).digest());
export const random = (name) => randomFrom(seed(name));

/** Reads a small board drawn with the letters of a board code, rows split by white space. */
export function board(picture) {
  const rows = picture.trim().split(/\s+/);
  const all = (letter) =>
    rows.flatMap((text, row) =>
      [...text].flatMap((found, column) => (found === letter ? [squareAt(column, row)] : [])),
    );
  const pieces = { mowers: all('m'), strimmers: all('f'), wrecks: all('x'), rocks: all('r') };
  const features = /[uog]/.test(picture)
    ? { mud: all('u'), molehills: all('o'), gnomes: all('g'), stuck: [] }
    : undefined;
  return { features, width: rows[0].length, height: rows.length, tuft: all('@')[0], ...pieces };
}

export const picture = (board) => letterRows(board).join(' ');

export function game(drawn, mode = 'classic', campaign = {}) {
  const state = begin(mode, board(drawn), seed(drawn));
  return state.campaign ? { ...state, campaign: { ...state.campaign, ...campaign } } : state;
}

/** Boards with every kind of piece. */
export const boards = ({ min, max, most = 5 }) =>
  fc
    .record({
      size: fc.integer({ min, max }),
      mowers: fc.integer({ min: 1, max: most }),
      strimmers: fc.nat(2),
      rocks: fc.nat(most),
      wrecks: fc.nat(3),
      name: fc.nat(),
    })
    .map(({ wrecks, name, ...layout }) => {
      const dealt = deal({ ...layout, rocks: layout.rocks + wrecks }, random(name));
      return { ...dealt, wrecks: dealt.rocks.slice(0, wrecks), rocks: dealt.rocks.slice(wrecks) };
    });

/** Fails a test of uniformity about once in 30,000 seeds. */
export function isUniform(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  const freedom = counts.length - 1;
  return chiSquare < freedom + 5 * Math.sqrt(2 * freedom);
}

/** The same, with mud, gnomes and perhaps molehills on free squares. */
export const gardenBoards = (sizes) =>
  fc
    .tuple(boards(sizes), fc.nat(5), fc.boolean(), fc.nat(2), fc.nat())
    .map(([dealt, mud, hasMoles, gnomes, name]) => {
      const [free, dice] = [squaresOf(dealt).filter((square) => !pieceAt(dealt, square)), random(name)];
      const take = (length) => Array.from({ length }, () => draw(free, dice)).sort((a, b) => a - b);
      return {
        ...dealt,
        features: { mud: take(mud + 1), molehills: take(hasMoles ? 2 : 0), gnomes: take(gnomes), stuck: [] },
      };
    });
