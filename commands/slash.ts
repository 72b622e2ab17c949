// Every slash command, and the way from a command's path to its handler.

import type { Request } from '../src/discord/app.ts';
import { barCommand, unbarCommand } from './admin/bar.ts';
import { champion } from './admin/champion.ts';
import { channels } from './admin/channels.ts';
import { check } from './admin/check.ts';
import { endGameCommand } from './admin/end-game.ts';
import { eraseServerCommand } from './admin/erase-server.ts';
import { exportCommand } from './admin/export.ts';
import { posts } from './admin/posts.ts';
import { removeResultsCommand } from './admin/remove-results.ts';
import { resetLeaderboardCommand } from './admin/reset-leaderboard.ts';
import { season } from './admin/season.ts';
import { settings } from './admin/settings.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { duel } from './duel.ts';
import { forgetMe } from './forget-me.ts';
import { gardens } from './gardens.ts';
import { adminsOnly } from './guards.ts';
import { help } from './help.ts';
import { ownLanguage, sharedLanguage } from './language.ts';
import { leaderboard } from './leaderboard.ts';
import { play } from './play.ts';
import { type Handler, whisper } from './reply.ts';
import { resume } from './resume.ts';
import { stats } from './stats.ts';
import type { Subcommand } from './subcommand.ts';
import { theme } from './theme.ts';

/** A slash command. */
export interface Command {
  readonly name: string;
  /** Offered only in servers, and there only to those who manage them. */
  readonly forAdmins: boolean;
  readonly subcommands: readonly Subcommand[];
}

/** In the order that members see them. */
export const COMMANDS: readonly Command[] = [
  {
    name: 'tuft',
    forAdmins: false,
    subcommands: [
      play,
      gardens,
      daily,
      challenge,
      duel,
      resume,
      leaderboard,
      stats,
      theme,
      ownLanguage,
      help,
      forgetMe,
    ],
  },
  {
    name: 'tuft-admin',
    forAdmins: true,
    subcommands: [
      settings,
      channels,
      season,
      posts,
      champion,
      exportCommand,
      sharedLanguage,
      endGameCommand,
      removeResultsCommand,
      barCommand,
      unbarCommand,
      resetLeaderboardCommand,
      eraseServerCommand,
      check,
    ],
  },
];

/** Runs a command. */
export const runCommand: Handler<Extract<Request, { kind: 'command' }>> = (call, { path, options }) => {
  const [root = '', ...rest] = path.split(' ');
  const command = COMMANDS.find(({ name }) => name === root);
  const found = command?.subcommands.find(({ name }) => name === rest.join(' '));
  if (!command || !found) return whisper(call.say('refusal.outdated'));
  return (command.forAdmins ? adminsOnly(found.run) : found.run)(call, options);
};
