import { parseButtonId } from '../src/views/button-id.ts';
import { NOTES } from '../src/views/refusals.ts';
import { pressAsAdmin } from './admin.ts';
import { pressOnBoard } from './board.ts';
import { type Call, type Reply, update, whisper } from './call.ts';
import { pressToLookBack } from './coach.ts';
import { pressOnDaily } from './daily.ts';
import { pressToForget } from './forget-me.ts';
import { showHelp } from './help.ts';
import { pressOnLeaderboard } from './leaderboard.ts';
import { pressToStart } from './play.ts';
import { pressToResume } from './resume.ts';
import { pressOnTheme } from './theme.ts';

/** Takes a press to the handler of its kind of button. */
export async function press(call: Call, customId: string): Promise<Reply> {
  const button = parseButtonId(customId);
  if (!button) return whisper(NOTES.outdated);
  switch (button.kind) {
    case 'act':
    case 'ask':
    case 'do':
      return pressOnBoard(call, button);
    case 'new':
    case 'draft':
    case 'again':
      return pressToStart(call, button);
    case 'resume':
      return pressToResume(call, button);
    case 'review':
    case 'replay':
    case 'copy':
      return pressToLookBack(call, button);
    case 'daily':
    case 'share':
    case 'yesterday':
    case 'copy-daily':
      return pressOnDaily(call, button);
    case 'table':
      return pressOnLeaderboard(call, button);
    case 'help':
      return showHelp(call);
    // These are only ever offered on private messages, which they replace.
    case 'theme':
      return call.onPrivateMessage ? pressOnTheme(call, button) : whisper(NOTES.outdated);
    case 'cancel':
      return call.onPrivateMessage ? update(NOTES.cancelled) : whisper(NOTES.outdated);
    case 'forget-me':
      return call.onPrivateMessage ? pressToForget(call) : whisper(NOTES.outdated);
    default:
      return call.onPrivateMessage ? pressAsAdmin(call, button) : whisper(NOTES.outdated);
  }
}
