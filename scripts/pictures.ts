// Makes the README's pictures, the bot's avatar and a contact sheet, all from the product itself.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { chromium } from 'playwright-core';
import { runToEnd } from '../src/engine/solver.ts';
import { animate } from '../src/render/gif.ts';
import { Pen } from '../src/render/pen.ts';
import { Renderer } from '../src/render/renderer.ts';
import { illustrated } from '../src/render/themes/illustrated.ts';
import { campaignLevel, contactSheet } from './contact-sheet.ts';

/** Discord crops an avatar to a circle, so Tuft keeps well inside. */
function avatar(): Promise<Buffer> {
  const context = createCanvas(512, 512).getContext('2d');
  Pen.within(context, 0, 0, 512, (pen) => {
    pen.shape('M0 0H100V100H0Z', illustrated.colours.frame);
    pen.disc(50, 50, 46, illustrated.colours.lawn[2]);
  });
  Pen.within(context, 56, 56, 400, (pen) => illustrated.tuft(pen, 'playing', [1, 0]));
  return context.canvas.encode('png');
}

async function playground(): Promise<Buffer> {
  const browser = await chromium.launch(
    process.env.CHROMIUM ? { executablePath: process.env.CHROMIUM } : { channel: 'chrome' },
  );
  const cwd = mkdtempSync(join(tmpdir(), 'tuft-'));
  const bot = spawn(process.execPath, [resolve('dist/bin/last-tuft.js')], {
    cwd,
    env: { PLAYGROUND_PORT: '0' },
  });
  const [url = ''] = /http:\/\/127\S+/.exec(String(await once(bot.stdout, 'data'))) ?? [];
  try {
    const page = await browser.newPage({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 1.5 });
    await page.goto(url);
    await page.getByRole('option', { name: 'Admin' }).waitFor({ state: 'attached' });
    await page.getByLabel('Command').fill('/tuft play mode:quarry');
    await page.keyboard.press('Enter');
    await page.locator('button.pad:enabled').first().click();
    await page.getByAltText('Turn 1').waitFor();
    return await page.screenshot();
  } finally {
    await browser.close();
    bot.kill();
    await once(bot, 'exit');
    rmSync(cwd, { recursive: true });
  }
}

const renderer = new Renderer();
const game = campaignLevel(6);
const [, afterOneTurn] = game;
if (!afterOneTurn) throw new Error('The example game has no turns');

mkdirSync('docs/pictures', { recursive: true });
writeFileSync('docs/pictures/board.png', await renderer.png(afterOneTurn));
writeFileSync('docs/pictures/replay.gif', runToEnd(animate(renderer, game)));
writeFileSync('assets/avatar.png', await avatar());
writeFileSync('build/contact-sheet.png', await contactSheet(renderer));
writeFileSync('docs/pictures/playground.png', await playground());
