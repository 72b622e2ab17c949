// The least that a discord.js bot can do for a press: answer with a message that it has ready.
// Given a mode, it also draws one picture for each press, from games of that mode that are played as the real bot's are.

import { readFileSync } from 'node:fs';
import { Client, Events, MessageFlags } from 'discord.js';
import { FEATURES } from '../commands/features.ts';
import { loadLanguages } from '../src/core/ui/catalogue.ts';
import { stageScenes } from '../src/core/ui/scene.ts';
import { randomFrom } from '../src/engine/random.ts';
import { Renderer } from '../src/render/renderer.ts';
import type { Scene } from '../src/render/scene.ts';
import { wander } from './players.ts';
import { SEED } from './report.ts';

const { DISCORD_TOKEN, DISCORD_API_URL: api = 'http://127.0.0.1:9' } = process.env;
const { components, name, png } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const ready = Buffer.from(png, 'base64');
const mode = (['classic', 'quarry'] as const).find((known) => known === process.argv[3]);
const [say, random] = [loadLanguages(FEATURES).sayIn('en'), randomFrom(SEED)];
const scenes: Scene[] = [];
while (mode && scenes.length < 1500)
  scenes.push(...stageScenes(say, wander(mode, random), 'illustrated').slice(1));
const renderer = new Renderer();
let presses = 0;

const client = new Client({ intents: [], rest: { api }, allowedMentions: { parse: [] } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) {
    const scene = scenes[presses++ % scenes.length];
    const attachment = scene ? await renderer.png(scene) : ready;
    await interaction.update({
      components,
      files: [{ name, attachment }],
      flags: MessageFlags.IsComponentsV2,
    });
  }
});
await client.login(DISCORD_TOKEN);
console.log('online');
