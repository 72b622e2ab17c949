import { createCanvas, loadImage } from '@napi-rs/canvas';
import { FEATURES } from '../commands/features.ts';
import { loadLanguages } from '../src/core/ui/catalogue.ts';
import { sceneOf, stageScenes } from '../src/core/ui/scene.ts';
import { advise } from '../src/engine/coach.ts';
import type { Layout } from '../src/engine/deal.ts';
import { deal, dealFair, layoutFor } from '../src/engine/deal.ts';
import { dealLevel, levelLayout, nextLevel } from '../src/engine/levels.ts';
import type { Mode } from '../src/engine/modes.ts';
import { RULES } from '../src/engine/modes.ts';
import { randomFrom } from '../src/engine/random.ts';
import { runToEnd, solve } from '../src/engine/solver.ts';
import type { Action } from '../src/engine/state.ts';
import { begin } from '../src/engine/state.ts';
import { replay, step } from '../src/engine/step.ts';
import { allLevels } from '../src/features/gardens/book.ts';
import { PICTURE } from '../src/render/grid.ts';
import type { Renderer } from '../src/render/renderer.ts';
import type { Scene } from '../src/render/scene.ts';
import { THEME_NAMES } from '../src/render/scene.ts';

const say = loadLanguages(FEATURES).sayIn('en');
const SEED = [4801, 907, -1715, 2512];
const PHONE = { width: 350, height: Math.round((350 * PICTURE.height) / PICTURE.width), gap: 12 };
const DISCORD_BACKGROUNDS = ['#313338', '#ffffff'];

/** Every position of a fair deal, played to its win by the solver. */
export function wonGame(layout: Layout, mode: Mode = 'quarry'): Scene[] {
  const { board } = runToEnd(dealFair(layout, RULES[mode], randomFrom(SEED)));
  const verdict = runToEnd(solve(board, RULES[mode], { goal: 'any', budget: 10_000 }));
  const actions: readonly Action[] = verdict.kind === 'win' ? verdict.line : [];
  return stageScenes(say, { start: begin(mode, board, SEED), actions }, 'illustrated');
}

/** Every position of one level of a campaign that the solver has played from its first deal on. */
export function campaignLevel(level: number): Scene[] {
  let start = begin('campaign', runToEnd(dealLevel(1, randomFrom(SEED))), SEED);
  for (;;) {
    const verdict = runToEnd(advise(start.board, RULES.campaign));
    const actions = verdict.kind === 'win' ? verdict.line : [];
    const won = replay(start, actions).at(-1)?.state;
    if (!won?.campaign) throw new Error('A fair deal was not won');
    if (won.campaign.level === level) return stageScenes(say, { start, actions }, 'illustrated');
    start = runToEnd(nextLevel(won, won.campaign));
  }
}

/** A level of the gardens, two turns in. */
function midLevel(id: string): Scene[] {
  return allLevels()
    .filter((level) => level.id === id)
    .flatMap(({ board, garden }) => {
      const verdict = runToEnd(solve(board, RULES.gardens, { goal: 'shortest', budget: 10_000 }));
      const stage = {
        start: begin('gardens', board, SEED),
        actions: verdict.kind === 'win' ? verdict.line : [],
      };
      return stageScenes(say, stage, 'illustrated')
        .slice(2, 3)
        .map((scene) => ({ ...scene, garden }));
    });
}

function afterOne(layout: Layout, action: Action): Scene[] {
  const turn = step(begin('classic', deal(layout, randomFrom(SEED)), SEED), action);
  return turn ? [sceneOf(say, turn.state, turn.report, 'illustrated')] : [];
}

/** Themes by sizes and states, at a phone's width, on Discord's dark and light backgrounds. */
export async function contactSheet(renderer: Renderer): Promise<Buffer> {
  const scenes = [
    ...afterOne(layoutFor('classic', { size: 8, rocks: 8 }), 'teleport'),
    ...campaignLevel(6).slice(1, 2),
    ...wonGame(layoutFor('quarry')).slice(1, 2),
    ...wonGame(layoutFor('quarry', { size: 26 })).slice(2, 3),
    ...['bog-4', 'meadow-3', 'corner-3'].flatMap(midLevel),
    ...wonGame(levelLayout(2)).slice(-1),
    ...afterOne(layoutFor('quarry', { size: 10, rocks: 25, mowers: 50 }), 'wait'),
  ];
  const [across, down] = [PHONE.width + 2 * PHONE.gap, PHONE.height + 2 * PHONE.gap];
  const sheet = createCanvas(scenes.length * across, THEME_NAMES.length * down).getContext('2d');
  sheet.imageSmoothingQuality = 'high';
  for (const [row, theme] of THEME_NAMES.entries()) {
    for (const [column, scene] of scenes.entries()) {
      sheet.fillStyle = DISCORD_BACKGROUNDS[(row + column) % 2] ?? '';
      sheet.fillRect(column * across, row * down, across, down);
      const picture = await loadImage(await renderer.png({ ...scene, theme }));
      sheet.drawImage(
        picture,
        column * across + PHONE.gap,
        row * down + PHONE.gap,
        PHONE.width,
        PHONE.height,
      );
    }
  }
  return sheet.canvas.encode('png');
}
