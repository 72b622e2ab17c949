// gifenc ships no types. These cover what gif.ts uses.
declare module 'gifenc' {
  type Palette = number[][];
  interface FrameOptions {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  const gifenc: {
    quantize(rgba: Uint8ClampedArray, colours: number, options: { format: 'rgb444' }): Palette;
    applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
    GIFEncoder(): {
      writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
      finish(): void;
      bytesView(): Uint8Array;
    };
  };
  export default gifenc;
}
