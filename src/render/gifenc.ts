import { createRequire } from 'node:module';

type Palette = number[][];

interface FrameOptions {
  palette: Palette;
  delay: number;
  transparent: boolean;
  transparentIndex: number;
  dispose: number;
}

/**
 * The GIF encoder, with the types that it lacks. It is required, since its default export differs from loader to
 * loader. canvas has an encoder too, but that one blocks the process for the whole animation.
 */
export const gifenc: {
  quantize(rgba: Uint8ClampedArray, colours: number, options: { format: 'rgb444' }): Palette;
  applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
} = createRequire(import.meta.url)('gifenc');
