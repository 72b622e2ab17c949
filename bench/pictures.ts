import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { wonGame } from '../scripts/contact-sheet.ts';
import { runInSlices } from '../src/core/slices.ts';
import { layoutFor } from '../src/engine/deal.ts';
import { levelLayout } from '../src/engine/levels.ts';
import { animate } from '../src/render/gif.ts';
import { PICTURE } from '../src/render/grid.ts';
import { freehand, paint } from '../src/render/paint.ts';
import { Renderer } from '../src/render/renderer.ts';
import type { Scene } from '../src/render/scene.ts';
import { MAX_FRAMES, THEME_NAMES } from '../src/render/scene.ts';
import { longestHold, median, ms, report } from './report.ts';

/** The usual way: a new canvas, everything drawn, and the encoder's defaults. */
function plainly(scene: Scene): Buffer {
  const canvas = createCanvas(PICTURE.width, PICTURE.height);
  paint(canvas.getContext('2d'), scene, freehand);
  return canvas.toBuffer('image/png');
}

/** CPU milliseconds a picture, over all the process's threads. */
async function cpuEach(scenes: readonly Scene[], draw: (scene: Scene) => unknown): Promise<number> {
  const before = process.cpuUsage();
  for (const scene of scenes) await Promise.all([draw(scene), setImmediate()]);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / scenes.length;
}

/** What a picture costs in CPU, bytes and memory. */
export async function pictures(): Promise<void> {
  const renderer = new Renderer();
  const games = {
    classic: wonGame(layoutFor('classic')),
    quarry: wonGame(layoutFor('quarry')),
    'campaign level 13': wonGame(levelLayout(13), 'campaign'),
  };
  const all = Object.values(games).flat();

  const series = Array.from({ length: 2000 }, () => all).flat();
  for (const scene of series.slice(0, 500)) await renderer.png(scene);
  const early = process.memoryUsage.rss();
  for (const scene of series.slice(500, 2000)) await renderer.png(scene);
  const growth = (process.memoryUsage.rss() - early) / 1e6;
  report('Resident memory from picture 500 to 2,000', `${growth.toFixed(0)} MB more`, {
    is: 'under 50 MB',
    met: growth < 50,
  });

  for (const [name, scenes] of Object.entries(games)) {
    const rounds: { ours: number; plain: number }[] = [];
    while (rounds.length < 21) {
      const plain = await cpuEach(scenes, plainly);
      rounds.push({
        plain,
        ours: await cpuEach([...scenes, ...scenes, ...scenes], (scene) => renderer.png(scene)),
      });
    }
    const [ours, plain] = [
      median(rounds.map((round) => round.ours)),
      median(rounds.map((round) => round.plain)),
    ];
    report(`CPU a picture, ${name}`, `${ms(ours)} against ${ms(plain)}, ${(plain / ours).toFixed(1)}× less`, {
      is: '8× less',
      met: plain / ours >= 8,
    });

    const files = await Promise.all(
      THEME_NAMES.flatMap((theme) => scenes.map((scene) => renderer.png({ ...scene, theme }))),
    );
    const largest = Math.max(...files.map((file) => file.length)) / 1000;
    report(`Largest picture, ${name}, any theme`, `${largest.toFixed(0)} KB`, {
      is: 'at most 100 KB',
      met: largest <= 100,
    });
  }

  const gif = runInSlices(animate(renderer, Array.from({ length: MAX_FRAMES }, () => all).flat()));
  const hold = await longestHold(gif);
  report(
    `A replay of ${MAX_FRAMES} frames`,
    `${((await gif).length / 1000).toFixed(0)} KB, longest hold-up ${ms(hold)}`,
  );
}
