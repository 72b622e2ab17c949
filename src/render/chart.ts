// Pictures that are not of a lawn. Their text is at least 22 pixels high, which is 11 on a phone.

import type { SKRSContext2D } from '@napi-rs/canvas';
import { font } from './font.ts';
import { PICTURE } from './grid.ts';

/** A name and its figures. One that `leads` is lit, and one that is `out` is dimmed. */
export interface Entry {
  readonly name: string;
  readonly figures: readonly string[];
  readonly state?: 'leads' | 'out' | 'playing' | undefined;
}

/** A match of a bracket. */
export type Tie = readonly [Entry, Entry];

/** Up to 16 rows under their headings, a bracket of up to four rounds with one more match beside it, or a curve over a caption. */
export type Chart = { readonly title: string; readonly corner: string } & (
  | { readonly kind: 'curve'; readonly values: readonly number[]; readonly caption: string }
  | {
      readonly kind: 'table';
      readonly headings: readonly string[];
      readonly rows: readonly (Entry & { readonly rank: number })[];
    }
  | {
      readonly kind: 'bracket';
      readonly rounds: readonly (readonly Tie[])[];
      readonly extra?: { readonly label: string; readonly tie: Tie } | undefined;
    }
);

const COLOURS = { ground: '#10301c', ink: '#ffffff', faint: '#b9d8c2', line: '#5f9471' };
const PLATES = {
  plain: { fill: '#1f4d30', ink: '#ffffff' },
  leads: { fill: '#c8f2b0', ink: '#0c2a14' },
  out: { fill: '#173b24', ink: '#9dbba6' },
  playing: { fill: '#ffd60a', ink: '#1a1400' },
};
const MARGIN = 12;
const TOP = 56;
const ROW = 36;
const WIDTH = PICTURE.width - 2 * MARGIN;

function write(
  context: SKRSContext2D,
  text: string,
  ink: string,
  [x, y]: [number, number],
  room: number,
  size = 23,
): void {
  context.font = font(size, text);
  context.fillStyle = ink;
  // A negative room runs to the left.
  context.textAlign = room < 0 ? 'right' : 'left';
  context.fillText(text.replace(/\s/g, ' '), x, y, Math.abs(room));
}

function plate(
  context: SKRSContext2D,
  { name, figures, state }: Entry,
  x: number,
  y: number,
  width: number,
  column: number,
): void {
  const { fill, ink } = PLATES[state ?? 'plain'];
  context.fillStyle = fill;
  context.fillRect(x, y, width, ROW - 2);
  write(context, name, ink, [x + 6, y + 25], width - 12 - figures.length * column);
  context.fillStyle = COLOURS.ground;
  if (figures.length > 0) context.fillRect(x + width - figures.length * column, y, 2, ROW - 2);
  for (const [index, figure] of figures.toReversed().entries())
    write(context, figure, ink, [x + width - 6 - index * column, y + 25], -column);
}

function paintTable(context: SKRSContext2D, { headings, rows }: Extract<Chart, { kind: 'table' }>): void {
  const [column, ranks] = [130, 54];
  for (const [index, heading] of headings.toReversed().entries())
    write(context, heading, COLOURS.faint, [MARGIN + WIDTH - 6 - index * column, TOP + 24], 10 - column, 22);
  for (const [index, row] of rows.entries()) {
    const y = TOP + ROW * (index + 1);
    write(context, String(row.rank), COLOURS.faint, [MARGIN + ranks - 10, y + 25], -ranks);
    plate(context, row, MARGIN + ranks, y, WIDTH - ranks, column);
  }
}

function paintBracket(context: SKRSContext2D, { rounds, extra }: Extract<Chart, { kind: 'bracket' }>): void {
  const [gap, height] = [14, PICTURE.height - TOP - 4];
  const pitch = (WIDTH + gap) / Math.max(rounds.length, 1);
  function paintTie(tie: Tie, x: number, middle: number): void {
    for (const [side, entry] of tie.entries())
      plate(context, entry, x, middle + (side - 1) * (ROW - 1) + 1, pitch - gap, 28);
  }
  for (const [round, ties] of rounds.entries()) {
    const [x, share] = [MARGIN + round * pitch, height / ties.length];
    for (const [index, tie] of ties.entries()) {
      const middle = TOP + (index + 0.5) * share;
      paintTie(tie, x, middle);
      if (round === 0) continue;
      context.fillStyle = COLOURS.line;
      context.fillRect(x - gap / 2 - 1, middle - share / 4, 3, share / 2);
      context.fillRect(x - gap / 2, middle - 1, gap / 2, 3);
      for (const way of [-1, 1]) context.fillRect(x - gap, middle + (way * share) / 4 - 1, gap / 2 + 2, 3);
    }
  }
  if (!extra) return;
  const [x, middle] = [MARGIN + (rounds.length - 1) * pitch, PICTURE.height - ROW - 8];
  write(context, extra.label, COLOURS.faint, [x, middle - ROW - 8], pitch - gap, 22);
  paintTie(extra.tie, x, middle);
}

function paintCurve(context: SKRSContext2D, { values, caption }: Extract<Chart, { kind: 'curve' }>): void {
  const [left, top, bottom] = [MARGIN + 76, TOP + 30, PICTURE.height - 80];
  const step = 100 * Math.max(1, Math.ceil((Math.max(...values) - Math.min(...values)) / 500));
  const [low, high] = [
    step * Math.floor(Math.min(...values) / step),
    step * (Math.floor(Math.max(...values) / step) + 1),
  ];
  const yOf = (value: number): number => bottom - ((bottom - top) * (value - low)) / (high - low);
  for (let value = low; value <= high; value += step) {
    write(context, String(value), COLOURS.faint, [left - 10, yOf(value) + 8], -70);
    context.fillStyle = PLATES.plain.fill;
    context.fillRect(left, yOf(value) - 1, MARGIN + WIDTH - left, 3);
  }
  context.beginPath();
  for (const [index, value] of values.entries())
    context.lineTo(left + ((WIDTH - left) * index) / (values.length - 1), yOf(value));
  Object.assign(context, { strokeStyle: PLATES.playing.fill, lineWidth: 6, lineJoin: 'round' }).stroke();
  write(context, caption, COLOURS.ink, [MARGIN, PICTURE.height - 24], WIDTH, 26);
}

/** Paints a whole chart. */
export function paintChart(context: SKRSContext2D, chart: Chart): void {
  context.fillStyle = COLOURS.ground;
  context.fillRect(0, 0, PICTURE.width, PICTURE.height);
  write(context, chart.title, COLOURS.ink, [MARGIN, 38], 0.55 * WIDTH, 28);
  write(context, chart.corner, COLOURS.faint, [MARGIN + WIDTH, 38], -0.42 * WIDTH);
  if (chart.kind === 'table') paintTable(context, chart);
  else if (chart.kind === 'curve') paintCurve(context, chart);
  else paintBracket(context, chart);
}
