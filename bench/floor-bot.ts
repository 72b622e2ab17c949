// The least that a discord.js bot can do for a press: answer with a message that it has ready.
// Given a mode, it also draws one picture of that mode for each press.

import { readFileSync } from 'node:fs';
import { Client, Events, MessageFlags } from 'discord.js';
import { wonGame } from '../scripts/contact-sheet.ts';
import { layoutFor } from '../src/engine/deal.ts';
import { Renderer } from '../src/render/renderer.ts';

const { DISCORD_TOKEN, DISCORD_API_URL: api = 'http://127.0.0.1:9' } = process.env;
const { components, name, png } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const ready = Buffer.from(png, 'base64');
const mode = (['classic', 'quarry'] as const).find((known) => known === process.argv[3]);
const scenes = mode ? wonGame(layoutFor(mode)).slice(0, -1) : [];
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
