// `last-tuft check`. Its output holds no secret.

import { definitions } from '../commands/definitions.ts';
import { FEATURES } from '../commands/features.ts';
import { createRegistry } from '../src/core/registry.ts';
import { loadLanguages } from '../src/core/ui/catalogue.ts';
import { Messages } from '../src/core/ui/messages.ts';
import type { Message } from '../src/discord/app.ts';
import { adviceOn, Checkup } from '../src/discord/checkup.ts';
import { checkPicture } from '../src/features/check/index.ts';
import { Renderer } from '../src/render/renderer.ts';
import { DatabaseError } from '../src/store/backend.ts';
import { refuseHalfImported } from '../src/store/backup.ts';
import { PROBE } from '../src/store/store.ts';
import { usingDatabase } from './database.ts';
import { SettingError, type Settings } from './settings.ts';

/** Tries one thing and prints its line. Says whether it passed. */
async function line(name: string, trial: () => Promise<string>, needs?: string): Promise<boolean> {
  try {
    console.log(`pass  ${name}: ${await trial()}`);
    return true;
  } catch (error) {
    const isExplained = error instanceof DatabaseError || error instanceof SettingError;
    console.log(`FAIL  ${name}: ${isExplained ? error.message : adviceOn(error, needs)}`);
    process.exitCode = 1;
    return false;
  }
}

const checkStore = (settings: Settings): Promise<string> =>
  usingDatabase(settings, 'look', async (backend) => {
    await backend.refuseIfLossy();
    await refuseHalfImported(backend);
    await backend.session((session) => session.commit([PROBE]));
    return `${backend.name} takes writes`;
  });

/** Prints a line for each thing that the bot needs, and leaves the exit code at 1 if any has failed. */
export async function runCheck(
  settings: Settings,
  channel: string | undefined,
  version: string,
): Promise<void> {
  const { access } = settings;
  console.log(`Last Tuft ${version} on Node ${process.versions.node}, ${process.platform}-${process.arch}`);
  await line('store', () => checkStore(settings));
  if (!access) {
    await line('token', () => Promise.reject(new SettingError('DISCORD_TOKEN is not set. Put it in .env.')));
    return;
  }
  const [checkup, languages] = [new Checkup(access), loadLanguages(FEATURES)];
  const [say, messages] = [languages.sayIn('en'), new Messages(new Renderer(), false)];
  const board = (step: number): Message =>
    messages.of(say, { text: say('check.heading'), picture: checkPicture(say, step) }, `check-${step}`);

  if (await line('token', () => checkup.token())) {
    await line('clock', () => checkup.clock());
    await line('installs', () => checkup.installs());
    await line('commands', () =>
      checkup.commands((allowsUserInstall) =>
        definitions(createRegistry(FEATURES), languages, allowsUserInstall),
      ),
    );
    await line('gateway', () => checkup.gateway());
    if (!channel) console.log('Add --channel ID to try a board in a channel too.');
    else if (
      await line(
        'post',
        () => checkup.post(channel, board(0)),
        'View Channel, Send Messages and Attach Files',
      )
    ) {
      if (await line('edit', () => checkup.edit(board(1)), 'View Channel and Attach Files'))
        await line('read', () => checkup.read(board(1)), 'Read Message History');
      await line('delete', () => checkup.delete(), 'View Channel');
    }
  }
  checkup.close();
}
