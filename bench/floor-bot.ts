// The least that a discord.js bot can do for a press: answer with a message that it has ready.
import { readFileSync } from 'node:fs';
import { Client, Events, MessageFlags } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL: api = 'http://127.0.0.1:9' } = process.env;
const { components, name, png } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const attachment = Buffer.from(png, 'base64');

const client = new Client({ intents: [], rest: { api }, allowedMentions: { parse: [] } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) {
    await interaction.update({
      components,
      files: [{ name, attachment }],
      flags: MessageFlags.IsComponentsV2,
    });
  }
});
await client.login(DISCORD_TOKEN);
console.log('online');
