import { startSite } from '../playground/site.ts';
import { startStandIn } from '../playground/stand-in.ts';
import type { Access } from '../src/discord/rest.ts';
import { type Bot, startBot } from './bot.ts';
import { createLogger } from './logger.ts';
import { SettingError, type Settings } from './settings.ts';
import { sparringPartners } from './sparring.ts';
import { paceV8 } from './v8-pace.ts';

const DEFAULT_PLAYGROUND_PORT = 3000;

const GOING_LIVE = `No DISCORD_TOKEN is set, so the bot is not on Discord. To go live:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file called .env in this folder.
  4. Start again, and open the invite link that is printed.
`;

/** Runs the bot until a signal stops it: on Discord with a token, and otherwise in the playground. */
export async function serve(settings: Settings): Promise<void> {
  if (settings.access) return serveDiscord(settings, settings.access);
  if (!settings.isProduction) return servePlayground(settings);
  throw new SettingError(
    'DISCORD_TOKEN is not set, and NODE_ENV=production has no playground. Put the token in .env or the environment.',
  );
}

async function serveDiscord(settings: Settings, access: Access): Promise<void> {
  const log = createLogger(settings.logLevel);
  const proxy = Object.keys(process.env).find(
    (name) => /^(https?|all)_proxy$/i.test(name) && process.env[name],
  );
  if (proxy) log.warn(`${proxy} is ignored: the bot connects to Discord directly.`);
  if (!settings.links.privacy || !settings.links.support)
    log.warn(
      "Discord's developer terms ask for a privacy policy and a way to report a problem. Set PRIVACY_URL and SUPPORT_URL.",
    );
  if ('sqlite' in settings.database && access.shards && access.shards.ids.length < access.shards.count) {
    log.warn(
      'This process runs some of the shards on a database of its own. To share games with the others, use Redis.',
    );
  }
  const bot = await startBot(settings, access, log);
  await runUntilStopped(bot, () => {
    const always = log.child({}, { level: 'info' });
    always.info(`Last Tuft is online. Invite it with ${bot.invite}`);
    if (bot.userInstall) always.info(`Members add it to their own accounts with ${bot.userInstall}`);
  });
  log.info('Stopped');
}

async function servePlayground(settings: Settings): Promise<void> {
  const standIn = await startStandIn();
  const log = createLogger(settings.logLevel === 'info' ? 'warn' : settings.logLevel);
  const siteOn = (port: number): ReturnType<typeof startSite> =>
    startSite(standIn, 'Last Tuft', port, sparringPartners(standIn, log));
  const site = await siteOn(settings.playgroundPort ?? DEFAULT_PLAYGROUND_PORT).catch((error: Error) => {
    if (settings.playgroundPort === undefined) return siteOn(0);
    throw new SettingError(
      `PLAYGROUND_PORT cannot be used (${error.message}). Choose another port, or leave it empty.`,
    );
  });
  const database = { sqlite: settings.playgroundFile };
  const bot = await startBot(
    { ...settings, database },
    { token: standIn.token, api: standIn.api, shards: undefined },
    log,
  );
  await runUntilStopped(bot, () =>
    console.log(`${GOING_LIVE}\nMeanwhile, try it in the playground: http://${site.host}`),
  );
}

/** Announces the bot only once a signal would be heard. Throws if Discord closes the gateway for good. */
async function runUntilStopped(bot: Bot, announce: () => void): Promise<void> {
  // Not `once`: under `npm start` a Ctrl+C arrives twice, and the second would kill the turns in flight.
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });
  paceV8(bot.isBusy);
  announce();
  const fault = await Promise.race([signalled, bot.lost]);
  await bot.stop();
  if (fault) throw fault;
}
