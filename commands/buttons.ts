import { type Button, type ButtonOf, parseButtonId } from '../src/views/button-id.ts';
import { offerView } from '../src/views/challenge.ts';
import { pressToBar } from './admin/bar.ts';
import { pressToAllowAll } from './admin/channels.ts';
import { pressOnCheck } from './admin/check.ts';
import { pressToEndChallenge, pressToEndGame } from './admin/end-game.ts';
import { pressToEraseServer } from './admin/erase-server.ts';
import { pressToRemoveResults } from './admin/remove-results.ts';
import { pressToReset } from './admin/reset-leaderboard.ts';
import { pressToEndSeason } from './admin/season.ts';
import { askToStop, pressToStop } from './admin/settings.ts';
import { pressOnBoard } from './board.ts';
import type { Call } from './call.ts';
import { postChallenge, pressOnChallenge, pressOnReveal } from './challenge.ts';
import { pressToLookBack } from './coach.ts';
import { pressOnDaily } from './daily.ts';
import { askForDuel, pressOnDuel } from './duel.ts';
import { pressToForget } from './forget-me.ts';
import { pressForLessons, pressOnLevel, showMap } from './gardens.ts';
import { adminsOnly } from './guards.ts';
import { showHelp } from './help.ts';
import { pressOnLanguage } from './language.ts';
import { pressOnLeaderboard } from './leaderboard.ts';
import { pressToStart } from './play.ts';
import { type Handler, type Reply, update, whisper } from './reply.ts';
import { pressToResume } from './resume.ts';
import { showStats } from './stats.ts';
import { pressOnTheme } from './theme.ts';

/** For buttons that are only ever offered on a private message, which they replace. */
const privateOnly =
  <Input>(handler: Handler<Input>): Handler<Input> =>
  (call, input) =>
    call.onPrivateMessage ? handler(call, input) : whisper(call.say('refusal.outdated'));

const asAdmin = <Input>(handler: Handler<Input>): Handler<Input> => privateOnly(adminsOnly(handler));

const HANDLERS: { readonly [Kind in Button['kind']]: Handler<ButtonOf<Kind>> } = {
  act: pressOnBoard,
  ask: pressOnBoard,
  do: pressOnBoard,
  'play-on': pressOnBoard,
  look: pressOnBoard,
  more: pressOnBoard,
  rewind: pressOnBoard,
  map: showMap,
  level: pressOnLevel,
  lessons: pressForLessons,
  fair: pressToStart,
  new: pressToStart,
  draft: pressToStart,
  again: pressToStart,
  resume: pressToResume,
  review: pressToLookBack,
  replay: pressToLookBack,
  copy: pressToLookBack,
  daily: pressOnDaily,
  share: pressOnDaily,
  practice: pressOnDaily,
  past: pressOnDaily,
  solution: pressOnDaily,
  'copy-daily': pressOnDaily,
  'offer-challenge': ({ say }) => whisper(offerView(say)),
  'post-challenge': (call) => postChallenge(call),
  challenge: pressOnChallenge,
  'challenge-board': pressOnReveal,
  'new-duel': (call, { bot }) => askForDuel(call, { bot }),
  duel: pressOnDuel,
  'duel-step': pressOnDuel,
  'duel-round': pressOnDuel,
  standings: pressOnLeaderboard,
  guide: (call, { mode }) => showHelp(call, mode),
  stats: (call) => showStats(call),
  theme: privateOnly(pressOnTheme),
  language: privateOnly(pressOnLanguage),
  cancel: privateOnly(({ say }) => update(say('notice.cancelled'))),
  'forget-me': privateOnly(pressToForget),
  'admin-anywhere': asAdmin(pressToAllowAll),
  'admin-end': asAdmin(pressToEndGame),
  'admin-end-challenge': asAdmin(pressToEndChallenge),
  'admin-stop': asAdmin(askToStop),
  'admin-stop-sure': asAdmin(pressToStop),
  'admin-season': asAdmin(pressToEndSeason),
  'admin-remove': asAdmin(pressToRemoveResults),
  'admin-bar': asAdmin(pressToBar),
  'admin-check': asAdmin(pressOnCheck),
  'admin-reset': asAdmin(pressToReset),
  'admin-erase': asAdmin(pressToEraseServer),
};

const handle = <Kind extends Button['kind']>(
  call: Call,
  kind: Kind,
  button: ButtonOf<Kind>,
): Promise<Reply> | Reply => HANDLERS[kind](call, button);

/** Takes a press to the handler of its kind of button. */
export const press: Handler<string> = (call, customId) => {
  const button = parseButtonId(customId);
  return button ? handle(call, button.kind, button) : whisper(call.say('refusal.outdated'));
};
