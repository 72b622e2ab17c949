import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Board, pieceAt } from '../engine/board.ts';
import { preyOf } from '../engine/chase.ts';
import { columnOf, distance, type Heading, heading, rowOf, type Square } from '../engine/square.ts';
import { paintBackdrop } from './backdrop.ts';
import { paintCrosshair, paintEnding, paintJump, paintRing, paintTool } from './effects.ts';
import { cornerOf, gridFor } from './grid.ts';
import { DETAILED_FROM, Pen } from './pen.ts';
import type { Mood, Scene } from './scene.ts';
import { paintStrip } from './strip.ts';
import { type Face, type Mark, type Pointer, VARIANTS } from './theme.ts';
import { THEMES } from './themes/index.ts';
import { drawPointer } from './themes/marks.ts';
import { badge, drawArrival } from './themes/sedge.ts';

/** Draws the two things that recur from picture to picture. Equal keys mean equal pixels, so it may keep copies. */
export interface Stamps {
  backdrop(context: SKRSContext2D, key: string, draw: (context: SKRSContext2D) => void): void;
  figure(
    context: SKRSContext2D,
    key: string,
    x: number,
    y: number,
    size: number,
    draw: (pen: Pen) => void,
  ): void;
}

/** Keeps nothing, and draws everything anew. */
export const freehand: Stamps = {
  backdrop: (context, _key, draw) => draw(context),
  figure: (context, _key, x, y, size, draw) => Pen.within(context, x, y, size, draw),
};

/** Paints a whole picture, back to front. */
export function paint(context: SKRSContext2D, scene: Scene, stamps: Stamps): void {
  const { board, trail, rival } = scene;
  const hero =
    rival?.mood === 'won' || (rival?.mood === 'mown' && scene.mood === 'playing')
      ? rival
      : { square: board.tuft, mood: scene.mood };
  const { mood } = hero;
  const theme = THEMES[scene.theme];
  const colours = { ...theme.colours, ...(scene.garden && theme.gardens[scene.garden]) };
  const grid = gridFor(board);
  const put = (square: Square, key: string, draw: (pen: Pen) => void): void =>
    stamps.figure(context, `${scene.theme} ${grid.cell} ${key}`, ...cornerOf(grid, square), grid.cell, draw);
  const isClear = (square: Square): boolean => square !== board.tuft && square !== rival?.square;
  const mark = (square: Square, name: Mark): void => put(square, name, (pen) => theme.mark(pen, name));
  const point = (square: Square, name: Pointer): void => {
    const isTaken = pieceAt(board, square) !== undefined;
    put(square, `${name} ${isTaken}`, (pen) => drawPointer(pen, name, theme.pointers[name], isTaken));
  };

  stamps.backdrop(context, `${scene.theme} ${scene.garden} ${grid.columns} ${grid.rows}`, (on) =>
    paintBackdrop(on, grid, colours),
  );
  if (mood === 'playing' && !rival) paintCrosshair(context, grid, board.tuft, theme.colours.crosshair);
  if (mood !== 'playing' && theme.festive) paintEnding(context, grid, hero.square, mood === 'won');
  const { mud = [], molehills = [], gnomes = [], stuck = [] } = board.features ?? {};
  for (const square of mud)
    put(square, `mud ${variantOn(square)}`, (pen) => theme.mud(pen, variantOn(square)));
  // A warning matters more than a crash that is over. The stripes must not hide mud, so there they are drawn alone.
  for (const square of new Set(scene.crashes)) if (!scene.deadly.includes(square)) mark(square, 'crash');
  for (const square of scene.deadly) mark(square, mud.includes(square) ? 'hatching' : 'deadly');
  for (const square of molehills) put(square, 'molehill', theme.molehill);
  if (mood === 'playing' && grid.cell < DETAILED_FROM)
    paintRing(context, grid, board.tuft, theme.colours.ring);
  if (trail?.teleported) paintJump(context, grid, trail.from, board.tuft, theme.colours.trail);
  if (trail) mark(trail.from, trail.teleported ? 'seed' : 'clippings');
  if (rival?.from !== undefined) mark(rival.from, 'clippings');
  for (const { square, ...arrival } of scene.arrivals ?? [])
    put(square, `arrival ${Object.values(arrival)}`, (pen) => drawArrival(pen, arrival));
  if (scene.tool) paintTool(context, grid, board.tuft, scene.tool);
  for (const square of gnomes) put(square, 'gnome', theme.gnome);

  for (const [piece, squares] of [
    ['rock', board.rocks],
    ['wreck', board.wrecks],
  ] as const) {
    for (const square of squares.filter(isClear)) {
      const variant = variantOn(square);
      put(square, `${piece} ${variant}`, (pen) => theme[piece](pen, variant));
    }
  }
  for (const [piece, squares] of [
    ['mower', board.mowers],
    ['strimmer', board.strimmers],
  ] as const) {
    for (const square of squares.filter(isClear)) {
      const isRivals = rival?.mowers.includes(square) ?? false;
      const way = heading(square, rival && isRivals ? rival.square : preyOf(board, square));
      put(square, `${piece} ${way}`, (pen) => theme[piece](pen, way));
      if (rival) put(square, `badge ${isRivals}`, (pen) => badge(pen, isRivals));
    }
  }
  for (const square of stuck.filter(isClear)) put(square, 'stuck', theme.stuck);
  function putTuft(figure: 'tuft' | 'rival', square: Square, its: Mood): void {
    const { face, gaze } = expressionOf(board, square, its);
    put(square, `${figure} ${face} ${gaze}`, (pen) => theme[figure](pen, face, gaze));
  }
  putTuft('tuft', board.tuft, scene.mood);
  if (rival) putTuft('rival', rival.square, rival.mood);
  if (scene.mistake !== undefined) point(scene.mistake, 'mistake');
  if (scene.advice !== undefined) point(scene.advice, 'advice');
  paintStrip(context, { ...scene, mood }, colours.labels);
}

/** Fixed for a square, and unlike its neighbours'. */
const variantOn = (square: Square): number =>
  (columnOf(square) * 3 + rowOf(square) * 5 + (rowOf(square) >> 2)) % VARIANTS;

/** Tuft watches the nearest mower, and worries when that is within two steps. */
function expressionOf({ mowers, strimmers }: Board, tuft: Square, mood: Mood): { face: Face; gaze: Heading } {
  const nearest = [...mowers, ...strimmers].sort((a, b) => distance(a, tuft) - distance(b, tuft))[0];
  if (mood !== 'playing' || nearest === undefined) return { face: mood, gaze: [0, 0] };
  return { face: distance(nearest, tuft) <= 2 ? 'worried' : mood, gaze: heading(tuft, nearest) };
}
