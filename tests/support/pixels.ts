// Pictures are read back with decoders that share no code with the encoders.
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { squaresOf } from '../../src/engine/board.ts';
import { cornerOf, gridFor } from '../../src/render/grid.ts';

export const decode = (bytes) => PNG.sync.read(bytes);

/** The [r, g, b] of each pixel of a rectangle. */
export function pixelsIn({ data, width }, left, top, across, down) {
  const pixels = [];
  for (let y = top; y < top + down; y++) {
    for (let x = left; x < left + across; x++)
      pixels.push([data[4 * (y * width + x)], data[4 * (y * width + x) + 1], data[4 * (y * width + x) + 2]]);
  }
  return pixels;
}

export function pixelsOf(png, board, square) {
  const grid = gridFor(board);
  return pixelsIn(png, ...cornerOf(grid, square), grid.cell, grid.cell);
}

const COLOURS = {
  green: ([r, g, b]) => g > 140 && r < 110 && b < 180 && g > b + 30,
  yellow: ([r, g, b]) => r > 225 && g > 185 && b < 95,
  red: ([r, g, b]) => r > 190 && g < 105 && b < 85,
  dark: ([r, g, b]) => r < 115 && g < 90 && b < 190,
  grey: ([r, g, b]) => r > 135 && r < 200 && Math.abs(r - b) < 24 && Math.abs(r - g) < 20,
};

/** What a square shows, by its colours alone. */
export function pieceIn(pixels) {
  const share = (colour) => pixels.filter(COLOURS[colour]).length / pixels.length;
  if (share('green') > 0.15) return 'tuft';
  if (share('red') > 0.07) return 'wreck';
  if (share('grey') > 0.18) return 'rock';
  if (share('dark') > 0.15 && share('yellow') < 0.15) return 'mower';
  return share('yellow') > 0.15 ? 'mown' : undefined;
}

/** Where a picture shows each kind of piece. */
export function squaresIn(bytes, board) {
  const png = decode(bytes);
  const pieces = squaresOf(board).map((square) => [square, pieceIn(pixelsOf(png, board, square))]);
  const all = (...kinds) => pieces.filter(([, piece]) => kinds.includes(piece)).map(([square]) => square);
  return {
    tuft: all('tuft', 'mown'),
    mowers: all('mower'),
    wrecks: all('wreck'),
    rocks: all('rock'),
  };
}

/** Each frame of a GIF as it appears, drawn over the one before. */
export function gifFrames(bytes) {
  const reader = new GifReader(bytes);
  const data = new Uint8Array(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, data);
    return { width: reader.width, height: reader.height, data: data.slice() };
  });
}
