import type { SKRSContext2D } from '@napi-rs/canvas';
import { font } from './font.ts';
import { PICTURE, STRIP } from './grid.ts';
import type { Mood, Scene } from './scene.ts';

const BANNERS: Readonly<Record<Mood, { fill: string; text: string } | undefined>> = {
  playing: undefined,
  won: { fill: '#0b7a3b', text: '#ffffff' },
  mown: { fill: '#ffd60a', text: '#1a1400' },
};
const MARGIN = 16;
const WIDTH = PICTURE.width - 2 * MARGIN;

/** The band under the board. On a phone it is often the only text in sight. */
export function paintStrip(
  context: SKRSContext2D,
  { mood, counter, message, detail }: Scene,
  labels: string,
): void {
  const banner = BANNERS[mood];
  if (banner) {
    context.fillStyle = banner.fill;
    context.fillRect(0, STRIP.top, PICTURE.width, STRIP.height);
  }
  context.font = font(27);
  context.textAlign = 'right';
  context.fillStyle = banner?.text ?? '#ffffff';
  context.fillText(message, PICTURE.width - MARGIN, STRIP.top + 31, 360);
  context.textAlign = 'left';
  context.fillText(counter, MARGIN, STRIP.top + 31, 300);
  context.font = font(25);
  context.fillStyle = banner?.text ?? labels;
  for (const [index, line] of twoLines(context, detail).entries())
    context.fillText(line, MARGIN, STRIP.top + 63 + 29 * index, WIDTH);
}

/** Breaks at the end of a sentence if both halves then fit, and otherwise at the last space that does. */
function twoLines(context: SKRSContext2D, text: string): string[] {
  const fits = (line: string): boolean => context.measureText(line).width <= WIDTH;
  if (fits(text)) return [text];
  const splitsAt = (gap: RegExp): string[][] =>
    [...text.matchAll(gap)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  return (
    splitsAt(/(?<=[.!?]) /g).findLast((halves) => halves.every(fits)) ??
    splitsAt(/ /g).findLast(([first = '']) => fits(first)) ?? [text]
  );
}
