import type { SKRSContext2D } from '@napi-rs/canvas';
import { font } from './font.ts';
import { PICTURE, STRIP } from './grid.ts';
import { Pen } from './pen.ts';
import type { Mood, Scene } from './scene.ts';
import { badge } from './themes/sedge.ts';

const BANNERS: Readonly<Record<Mood, { fill: string; text: string } | undefined>> = {
  playing: undefined,
  won: { fill: '#0b7a3b', text: '#ffffff' },
  mown: { fill: '#ffd60a', text: '#1a1400' },
};
const MARGIN = 16;
const GAP = 20;
const BADGE = 30;
const FIRST_LINE = STRIP.top + 29;
const WIDTH = PICTURE.width - 2 * MARGIN;

/** The band under the board. On a phone it is often the only text in sight. */
export function paintStrip(context: SKRSContext2D, { mood, ...scene }: Scene, labels: string): void {
  // Some languages part thousands with spaces that the font does not have.
  const [counter = '', message = '', detail = ''] = [scene.counter, scene.message, scene.detail].map((text) =>
    text.replace(/\s/g, ' '),
  );
  const banner = BANNERS[mood];
  if (banner) {
    context.fillStyle = banner.fill;
    context.fillRect(0, STRIP.top, PICTURE.width, STRIP.height);
  }
  const ink = banner?.text ?? '#ffffff';
  context.font = font(26, counter + message);
  // A duel's counter names its two sides, between their badges.
  const inset = scene.rival ? BADGE : 0;
  const [left, right] = [context.measureText(counter).width, context.measureText(message).width];
  const squeeze = Math.min(1, (WIDTH - GAP - 2 * inset) / (left + right));
  context.fillStyle = ink;
  context.textAlign = 'right';
  context.fillText(message, PICTURE.width - MARGIN, FIRST_LINE, Math.ceil(squeeze * right) + 1);
  context.textAlign = 'left';
  context.fillText(counter, MARGIN + inset, FIRST_LINE, Math.ceil(squeeze * left) + 1);
  if (scene.rival) {
    Pen.within(context, MARGIN - 30, FIRST_LINE - 23, 55, (pen) => badge(pen, false));
    Pen.within(context, MARGIN + inset + squeeze * left - 21, FIRST_LINE - 24, 55, (pen) => badge(pen, true));
  }
  context.font = font(25, detail);
  context.fillStyle = banner?.text ?? labels;
  for (const [index, line] of twoLines(context, detail).entries())
    context.fillText(line, MARGIN, FIRST_LINE + 30 + 28 * index, WIDTH);
}

/** Where a line may end: after a sentence, at a space, or between two letters of a script that has no spaces. */
const SENTENCE_END = /(?<=[.!?] |[。！？])/gu;
const WORD_END = /(?<= )|(?<=[\p{sc=Hiragana}、。])(?=[\p{sc=Han}\p{sc=Katakana}])|(?<=、)/gu;

/** Breaks at the end of a sentence if both halves then fit, and otherwise where they are most even. */
function twoLines(context: SKRSContext2D, text: string): string[] {
  const widthOf = (line: string): number => context.measureText(line).width;
  if (widthOf(text) <= WIDTH) return [text];
  const halvesAt = (index: number): string[] => [text.slice(0, index).trim(), text.slice(index).trim()];
  const ends = (of: RegExp): number[] => [...text.matchAll(of)].map(({ index }) => index);
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const [middle = text.length >> 1] = ends(WORD_END).sort((a, b) => offCentre(a) - offCentre(b));
  return (
    ends(SENTENCE_END)
      .map(halvesAt)
      .findLast((halves) => halves.every((line) => widthOf(line) <= WIDTH)) ?? halvesAt(middle)
  );
}
