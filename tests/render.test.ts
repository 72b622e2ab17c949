import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { squaresOf } from '../src/engine/board.ts';
import { deal } from '../src/engine/deal.ts';
import { GARDENS } from '../src/engine/gardens.ts';
import { runToEnd } from '../src/engine/solver.ts';
import { squareAt } from '../src/engine/square.ts';
import { animate } from '../src/render/gif.ts';
import { gridFor, PICTURE, STRIP } from '../src/render/grid.ts';
import { Pen } from '../src/render/pen.ts';
import { Renderer } from '../src/render/renderer.ts';
import { MAX_FRAMES, THEME_NAMES } from '../src/render/scene.ts';
import { THEMES } from '../src/render/themes/index.ts';
import { board, random } from './support/boards.ts';
import { decode, gifFrames, pieceIn, pixelsIn, pixelsOf, squaresIn } from './support/pixels.ts';

const SIZES = Array.from({ length: 19 }, (_, index) => 8 + index);
const renderer = new Renderer();
const scene = (board, more = {}) => ({
  board,
  theme: 'illustrated',
  mood: 'playing',
  crashes: [],
  deadly: [],
  counter: 'Turn 1',
  message: '',
  detail: '',
  ...more,
});

function crowded(size) {
  const dealt = deal({ size, rocks: 16, mowers: 16, strimmers: 8 }, random(size));
  return { ...dealt, wrecks: dealt.rocks.slice(0, 8), rocks: dealt.rocks.slice(8) };
}

describe.each(['illustrated', 'pegs'])('in the %s theme', (theme) => {
  test('each square shows what the state says, at every size', async () => {
    for (const size of SIZES) {
      const { tuft, mowers, strimmers, wrecks, rocks, ...shape } = crowded(size);
      const drawn = squaresIn(await renderer.png(scene(crowded(size), { theme })), shape);
      expect(drawn, `size ${size}`).toEqual({
        tuft: [tuft],
        mowers: [...mowers, ...strimmers].sort((a, b) => a - b),
        wrecks,
        rocks,
      });
    }
  });

  test('a mown Tuft is yellow', async () => {
    const caught = { ...crowded(12), tuft: crowded(12).mowers[0] };
    const png = decode(await renderer.png(scene(caught, { theme, mood: 'mown' })));
    expect(pieceIn(pixelsOf(png, caught, caught.tuft))).toBe('mown');
  });
});

test.each([8, 12, 26])(
  'in the contrast theme at size %i, every piece differs from every other in greyscale',
  async (size) => {
    const row = { ...board('@.m.f.x.r'.slice(0, 7)), rocks: [squareAt(0, 2)], width: size, height: size };
    const greys = async (mood, ...squares) => {
      const png = decode(await renderer.png(scene(row, { theme: 'contrast', mood })));
      return squares.map((square) =>
        pixelsOf(png, row, square).map(([r, g, b]) => 0.3 * r + 0.59 * g + 0.11 * b),
      );
    };
    const figures = [
      ...(await greys('playing', 0, 2, 4, 6, squareAt(0, 2), squareAt(4, 4))),
      ...(await greys('mown', 0)),
    ];
    for (const [index, a] of figures.entries()) {
      for (const b of figures.slice(index + 1)) {
        expect(a.filter((grey, at) => Math.abs(grey - b[at]) > 70).length / a.length).toBeGreaterThan(0.2);
      }
    }
  },
);

test.each(THEME_NAMES)('every %s figure stays inside its square', (name) => {
  const theme = THEMES[name];
  const figures = [
    ...['playing', 'worried', 'won', 'mown'].map((face) => ['tuft', face, [1, 1]]),
    ...['deadly', 'hatching', 'mistake', 'crash', 'clippings', 'seed', 'advice'].map((mark) => [
      'mark',
      mark,
    ]),
    ['molehill'],
    ['gnome'],
    ['stuck'],
    ...[0, 1, 2, 3].flatMap((variant) => [
      ['rock', variant],
      ['wreck', variant],
      ['mud', variant],
    ]),
    ...[-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dy) => [
        ['mower', [dx, dy]],
        ['strimmer', [dx, dy]],
      ]),
    ),
  ];
  for (const { cell } of SIZES.map((size) => gridFor({ width: size, height: size }))) {
    for (const [figure, ...details] of figures) {
      const context = createCanvas(cell + 20, cell + 20).getContext('2d');
      Pen.within(context, 10, 10, cell, (pen) => theme[figure](pen, ...details));
      context.clearRect(10, 10, cell, cell);
      expect(context.canvas.data().some(Boolean), `${figure} ${details} at ${cell} px`).toBe(false);
    }
  }
});

test.each(THEME_NAMES)(
  'the %s theme marks the trail, crashes, danger and advice on their own squares',
  async (theme) => {
    const plain = { ...board('@.m.f.x.'), rocks: [squareAt(7, 7)], height: 8 };
    const marks = {
      trail: { from: squareAt(1, 1) },
      crashes: [6, squareAt(7, 7)],
      deadly: [1],
      advice: squareAt(0, 1),
    };
    const [before, after] = (
      await Promise.all([
        renderer.png(scene(plain, { theme })),
        renderer.png(scene(plain, { theme, ...marks })),
      ])
    ).map(decode);
    const changed = squaresOf(plain).filter(
      (square) => `${pixelsOf(before, plain, square)}` !== `${pixelsOf(after, plain, square)}`,
    );
    expect(changed).toEqual([1, 6, squareAt(0, 1), squareAt(1, 1), squareAt(7, 7)]);
  },
);

test('every picture has one size, no wider than 11:7, and text that depends on the scene', async () => {
  const pictures = await Promise.all([
    renderer.png(scene({ ...board('@m'), width: 26, height: 8 }, { counter: 'Score 10' })),
    renderer.png(scene({ ...board('@m'), width: 8, height: 26 }, { counter: 'Score 88' })),
  ]);
  const [a, b] = pictures.map(decode);
  expect([b.width, b.height, a.width / a.height <= 11 / 7]).toEqual([a.width, a.height, true]);
  expect(pixelsIn(a, 0, STRIP.top, 200, STRIP.height)).not.toEqual(
    pixelsIn(b, 0, STRIP.top, 200, STRIP.height),
  );
});

test('pictures that are encoded at once, through a churning cache, are those of a new renderer', async () => {
  const scenes = SIZES.map((size) =>
    scene(crowded(size), { theme: THEME_NAMES[size % 3], mood: size % 4 ? 'playing' : 'won' }),
  );
  const together = await Promise.all(scenes.map((one) => renderer.png(one)));
  for (const [index, one] of scenes.entries())
    expect(together[index].equals(await new Renderer().png(one))).toBe(true);
});

test('in a rush, pictures wait undrawn, and so hold no pixels', async () => {
  const draw = vi.spyOn(renderer, 'draw');
  const files = Array.from({ length: 40 }, () => renderer.png(scene(crowded(8))));
  await Promise.race(files);
  expect(draw.mock.calls.length).toBeLessThan(10);
  await Promise.all(files);
  expect(draw).toHaveBeenCalledTimes(40);
});

describe('a GIF', () => {
  const film = (length) =>
    Array.from({ length }, (_, turn) =>
      scene({ ...board('m'), tuft: squareAt(turn % 8, 4), width: 8, height: 8 }),
    );

  test('shows each scene in turn, with nothing left of the one before', () => {
    const { left, top, cell } = gridFor({ width: 8, height: 8 });
    const tufts = gifFrames(runToEnd(animate(renderer, film(3)))).map((frame) => {
      const scaled = (length) => Math.round((length * frame.width) / PICTURE.width);
      return [0, 1, 2].filter(
        (column) =>
          pieceIn(
            pixelsIn(frame, scaled(left + column * cell), scaled(top + 4 * cell), scaled(cell), scaled(cell)),
          ) === 'tuft',
      );
    });
    expect(tufts).toEqual([[0], [1], [2]]);
  });

  test('is bounded in frames and in bytes', () => {
    const whole = runToEnd(animate(renderer, film(MAX_FRAMES + 5)));
    expect(gifFrames(whole)).toHaveLength(MAX_FRAMES);
    expect(runToEnd(animate(renderer, film(16), 40_000)).length).toBeLessThanOrEqual(40_000);
  });
});

test('Tuft worries when a mower is near, and mowers face it', async () => {
  const drawn = async (row, square) => {
    const lawn = { ...board(row), width: 8, height: 8 };
    return pixelsOf(decode(await renderer.png(scene(lawn))), lawn, square);
  };
  expect(await drawn('@......m', 0)).toEqual(await drawn('@..m', 0));
  expect(await drawn('@.m', 0)).not.toEqual(await drawn('@..m', 0));

  const lampsAt = (pixels) => {
    const side = Math.sqrt(pixels.length);
    const columns = pixels.flatMap(([r, g, b], at) =>
      r > 230 && g < 190 && b < 60 ? [(at % side) / side] : [],
    );
    return columns.reduce((sum, column) => sum + column) / columns.length;
  };
  expect(lampsAt(await drawn('@..m', 3))).toBeLessThan(0.45);
  expect(lampsAt(await drawn('...m...@', 3))).toBeGreaterThan(0.55);
});

test.each(THEME_NAMES)(
  'in the %s theme every garden, and each of its pieces, has a look of its own',
  async (theme) => {
    const lawn = { ...board('u.o.g.m.m.r ........... o.........@'), height: 11 };
    const stuck = { ...lawn, features: { ...lawn.features, stuck: [8] } };
    const pictures = await Promise.all(
      GARDENS.map((garden) => renderer.png(scene(stuck, { theme, garden }))),
    );
    expect(new Set(pictures.map((bytes) => bytes.toString('base64'))).size).toBe(GARDENS.length);
    const png = decode(pictures[0]);
    expect(
      new Set([0, 2, 4, 6, 8, 10, squareAt(4, 4)].map((square) => `${pixelsOf(png, lawn, square)}`)).size,
    ).toBe(7);
  },
);

test.each(THEME_NAMES)(
  "in the %s theme the coach's marks show on Tuft and on a wreck, and a crash hides no stripes",
  async (theme) => {
    const lawn = board('@x...... ........ ........ ........ ........ ........ ........ .......m');
    const pixels = async (square, more) =>
      pixelsOf(decode(await renderer.png(scene(lawn, { theme, ...more }))), lawn, square);
    for (const square of [lawn.tuft, ...lawn.wrecks]) {
      const plain = await pixels(square);
      for (const pointer of ['advice', 'mistake']) {
        const marked = await pixels(square, { [pointer]: square });
        const side = Math.sqrt(plain.length);
        const isChanged = (x, y) =>
          String(marked[Math.floor(y * side) * side + Math.floor(x * side)]) !==
          String(plain[Math.floor(y * side) * side + Math.floor(x * side)]);
        expect([isChanged(0.5, 0.45), isChanged(0.68, 0.7)], pointer).toEqual([true, false]);
      }
    }
    const [wreck] = lawn.wrecks;
    expect(await pixels(wreck, { deadly: [wreck], crashes: [wreck] })).toEqual(
      await pixels(wreck, { deadly: [wreck] }),
    );
  },
);

test('a scene that recurs is encoded once, and at full size if it is asked for again in a rush', async () => {
  const [own, lawn] = [new Renderer(), board('m1r2@2/8/8/8/8/8/8/8')];
  const draw = vi.spyOn(own, 'draw');
  const widths = [];
  for (const size of ['half', 'half', 'half', 'full'])
    widths.push(decode(await own.png(scene(lawn), size, true)).width);
  expect([widths, draw.mock.calls.length]).toEqual([[352, 704, 704, 704], 2]);
  await own.png(scene(lawn, { detail: 'Another tip' }), 'full', true);
  expect(draw).toHaveBeenCalledTimes(3);
});

test('a chart that a crowd asks for is encoded once', async () => {
  const renderer = new Renderer();
  const curve = (...values) => renderer.chart({ kind: 'curve', title: '', corner: '', caption: '', values });
  expect(await curve(1, 2)).toBe(await curve(1, 2));
  expect(await curve(1, 50)).not.toEqual(await curve(1, 2));
});
