import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { type Chart, paintChart } from './chart.ts';
import { PICTURE } from './grid.ts';
import { paint, type Stamps } from './paint.ts';
import { Pen } from './pen.ts';
import type { Scene } from './scene.ts';

/** 2 MB each. The standard boards in every theme are six. */
const MAX_BACKDROPS = 6;
const MAX_SPRITES = 1024;
/** Some 50 KB each. */
const MAX_KEPT = 128;
/** Each holds a 2 MB snapshot until it is encoded. In a rush the rest wait as scenes, which weigh nothing. */
const MAX_ENCODING = 4;

/** The encoder's defaults try five filters on every row. Squares repeat downwards, so "up" alone does as well. */
const FAST_PNG = { compressionLevel: 1, filters: 0x20 } as const;

/** A picture of half the size has the same shape, and takes a quarter of the encoding. */
const SCALES = { full: 1, half: 0.5 } as const;
type Size = keyof typeof SCALES;

const opaque = (scale = 1): SKRSContext2D =>
  createCanvas(scale * PICTURE.width, scale * PICTURE.height).getContext('2d', { alpha: false });

/** Rounds colours to 17 levels and opacity to 5. The eye cannot tell, and the PNG is a quarter smaller. */
function makeSprite(size: number, draw: (pen: Pen) => void): Canvas {
  const context = createCanvas(size, size).getContext('2d');
  Pen.within(context, 0, 0, size, draw);
  const pixels = context.getImageData(0, 0, size, size);
  pixels.data.forEach((value, at, data) => {
    const step = at % 4 === 3 ? 64 : 16;
    data[at] = Math.round(value / step) * step;
  });
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** Draws scenes on one canvas, from cached backdrops and sprites. */
export class Renderer {
  readonly #contexts = { full: opaque(), half: opaque(SCALES.half) };
  readonly #backdrops = {
    full: new LRUCache<string, SKRSContext2D>({ max: MAX_BACKDROPS }),
    half: new LRUCache<string, SKRSContext2D>({ max: MAX_BACKDROPS }),
  };
  readonly #sprites = new LRUCache<string, Canvas>({ max: MAX_SPRITES });
  readonly #kept = new LRUCache<string, { size: Size; bytes: Promise<Buffer> }>({ max: MAX_KEPT });
  readonly #inTurn = { full: pLimit(MAX_ENCODING), half: pLimit(4 * MAX_ENCODING) };

  readonly #stamps: Stamps = {
    backdrop: (context, key, draw) => {
      // Kept at the size at which it is used, since scaling it would cost more than all the rest.
      const scale = context.canvas.width / PICTURE.width;
      const backdrops = this.#backdrops[scale === SCALES.full ? 'full' : 'half'];
      let backdrop = backdrops.get(key);
      if (!backdrop) {
        // The oldest is painted over, not dropped: the garbage collector is slow to free a canvas's pixels.
        backdrop = (backdrops.size === MAX_BACKDROPS && backdrops.pop()) || opaque(scale);
        backdrop.reset();
        backdrop.scale(scale, scale);
        draw(backdrop);
        backdrops.set(key, backdrop);
      }
      context.drawImage(backdrop.canvas, 0, 0, PICTURE.width, PICTURE.height);
    },
    figure: (context, key, x, y, size, draw) => {
      let sprite = this.#sprites.get(key);
      if (!sprite) {
        sprite = makeSprite(size, draw);
        this.#sprites.set(key, sprite);
      }
      context.drawImage(sprite, x, y);
    },
  };

  /** The shared canvas with the scene on it, good until the next call. */
  draw(scene: Scene, size: Size = 'full'): Canvas {
    const context = this.#contexts[size];
    // A canvas records what is drawn on it; clearing all of it is what lets the record go.
    context.clearRect(0, 0, PICTURE.width, PICTURE.height);
    context.save();
    context.scale(SCALES[size], SCALES[size]);
    paint(context, scene, this.#stamps);
    context.restore();
    return context.canvas;
  }

  /** A chart, on the same canvas. It is kept, since a tournament's is asked for by all its players. */
  chart(chart: Chart): Promise<Buffer> {
    return this.#keep(chart, 'full', () =>
      this.#inTurn.full(() => {
        const context = this.#contexts.full;
        context.clearRect(0, 0, PICTURE.width, PICTURE.height);
        paintChart(context, chart);
        return context.canvas.encode('png', FAST_PNG);
      }),
    );
  }

  /** `encode` takes its snapshot at once, so the canvas is free for the next scene while it works. One that `recurs` is kept. */
  png(scene: Scene, size: Size = 'full', recurs = false): Promise<Buffer> {
    if (recurs) return this.#keep(scene, size, (size) => this.png(scene, size));
    return this.#inTurn[size](() => this.draw(scene, size).encode('png', FAST_PNG));
  }

  /** What has been asked for twice is kept at full size. */
  #keep(picture: Scene | Chart, asked: Size, make: (size: Size) => Promise<Buffer>): Promise<Buffer> {
    const key = JSON.stringify(picture);
    const kept = this.#kept.get(key);
    if (kept?.size === 'full') return kept.bytes;
    const size = kept ? 'full' : asked;
    const bytes = make(size);
    this.#kept.set(key, { size, bytes });
    bytes.catch(() => this.#kept.delete(key));
    return bytes;
  }
}
