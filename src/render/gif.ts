import { createCanvas } from '@napi-rs/canvas';
import { gifenc } from './gifenc.ts';
import { PICTURE } from './grid.ts';
import type { Renderer } from './renderer.ts';
import type { Scene } from './scene.ts';
import { MAX_FRAMES } from './scene.ts';

/** Far below Discord's 10 MiB, and quick on a phone. */
export const MAX_BYTES = 2_000_000;

const [WIDTH, HEIGHT] = [(PICTURE.width * 5) / 8, (PICTURE.height * 5) / 8];
const DELAY_MS = { first: 1400, turn: 750, last: 3000 };
const COLOURS = 127;
/** The palette index of a pixel that is the same as in the frame before. */
const UNCHANGED = COLOURS;

/** Animates the end of a list of scenes: as much of it as fits the limits. Pauses between the steps of each frame. */
export function* animate(
  renderer: Renderer,
  scenes: readonly Scene[],
  maxBytes = MAX_BYTES,
): Generator<void, Buffer, void> {
  const frames = scenes.slice(-MAX_FRAMES);
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d', { alpha: false });
  const gif = gifenc.GIFEncoder();
  let before: Uint32Array | undefined;

  for (const [index, scene] of frames.entries()) {
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.drawImage(renderer.draw(scene), 0, 0, WIDTH, HEIGHT);
    const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
    yield;
    const palette = gifenc.quantize(data, COLOURS, { format: 'rgb444' });
    yield;
    const indexes = gifenc.applyPalette(data, palette);
    const pixels = new Uint32Array(data.buffer);
    for (let at = 0; before && at < pixels.length; at++)
      if (pixels[at] === before[at]) indexes[at] = UNCHANGED;
    yield;
    gif.writeFrame(indexes, WIDTH, HEIGHT, {
      palette: Array.from({ length: COLOURS + 1 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
      delay: DELAY_MS[index === frames.length - 1 ? 'last' : index === 0 ? 'first' : 'turn'],
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
    yield;
  }
  gif.finish();

  const bytes = Buffer.from(gif.bytesView());
  if (bytes.length <= maxBytes || frames.length === 1) return bytes;
  return yield* animate(renderer, frames.slice(frames.length >> 1), maxBytes);
}
