import type { Mode } from '../src/engine/modes.ts';
import { readTheme } from '../src/games/people/profile.ts';
import { helpView } from '../src/views/guide.ts';
import type { Call } from './call.ts';
import { type Reply, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** Also behind the Help button of a board. */
export const showHelp = async (call: Call, mode?: Mode): Promise<Reply> =>
  whisper(helpView(call.say, await readTheme(call.context, call.actor.id), call.links, mode));

/** `/tuft help` */
export const help: Subcommand = subcommand({ name: 'help', run: (call) => showHelp(call) });
