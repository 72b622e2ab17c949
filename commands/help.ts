import { readTheme } from '../src/games/profile.ts';
import { helpView } from '../src/views/guide.ts';
import { type Call, type Reply, whisper } from './call.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** Also behind the Help button of a board. */
export const showHelp = async ({ context, actor }: Call): Promise<Reply> =>
  whisper(helpView(await readTheme(context, actor.id)));

/** `/daleks help` */
export const help: Subcommand = subcommand({ name: 'help', description: 'How to play', run: showHelp });
