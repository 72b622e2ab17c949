import { channelMention, userMention } from 'discord.js';
import { MODES } from '../src/engine/modes.ts';
import { eraseServer } from '../src/games/erase.ts';
import {
  confine,
  endGame,
  gamesToEnd,
  MAX_CHANNELS,
  removeResults,
  resetLeaderboard,
} from '../src/games/moderation.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { NOTES } from '../src/views/refusals.ts';
import { confirmation, control, note, type View } from '../src/views/view.ts';
import { MODE_NAMES } from '../src/views/words.ts';
import { type Call, type Reply, update, whisper } from './call.ts';
import { channel, choice, member, required, type Subcommand, subcommand } from './subcommand.ts';

function channelsView(channels: readonly string[]): View {
  if (channels.length === 0)
    return note('Games can be played in every channel. To confine them, use `/daleks-admin channels add`.');
  const full =
    channels.length === MAX_CHANNELS ? ' The list is full: remove one before you add another.' : '';
  return note(
    `Games can be played only in ${channels.map(channelMention).join(', ')}, and in threads there.${full}`,
    control('Allow every channel', { kind: 'admin-anywhere' }),
  );
}

const subcommands = [
  subcommand({
    name: 'channels',
    description: 'Confine games to chosen channels, or see which those are',
    options: { add: channel('A channel to allow'), remove: channel('A channel to take off the list') },
    async run({ context, actor }, { add, remove }) {
      const edit = (channels: readonly string[]): string[] =>
        [...channels, ...(add ? [add] : [])].filter((id) => id !== remove);
      return whisper(channelsView(await confine(context, actor.place, edit)));
    },
  }),
  subcommand({
    name: 'end-game',
    description: "End a stuck game: this channel's, or a member's",
    options: { member: member('Whose game, if not the one in this channel') },
    async run({ context, actor }, { member }) {
      const games = await gamesToEnd(context, actor, member);
      const [first] = games;
      if (!first)
        return whisper(
          member
            ? `${userMention(member)} has no unfinished game here.`
            : 'No game holds this channel. To end a parked or private one, name its `member`.',
        );
      const controls = games.map(({ id, ranked, state }) =>
        control(
          `End ${ranked ? 'ranked' : 'unranked'} ${state.mode}`,
          { kind: 'admin-end', game: id },
          'danger',
        ),
      );
      return whisper(
        confirmation(`End ${userMention(first.owner)}'s game? It counts as given up.`, ...controls),
      );
    },
  }),
  subcommand({
    name: 'remove-results',
    description: "Take a member off this server's leaderboards",
    options: { member: required(member('Whose results')) },
    run: (_, { member }) =>
      whisper(
        confirmation(
          `Remove all of ${userMention(member)}'s results in this server? This cannot be undone.`,
          control('Remove them', { kind: 'admin-remove', member }, 'danger'),
        ),
      ),
  }),
  subcommand({
    name: 'reset-leaderboard',
    description: "Empty one mode's leaderboard, for every period",
    options: { mode: required(choice('Which leaderboard', MODES)) },
    run: (_, { mode }) =>
      whisper(
        confirmation(
          `Reset this server's ${MODE_NAMES[mode]} leaderboard, for every period? This cannot be undone.`,
          control('Reset it', { kind: 'admin-reset', mode }, 'danger'),
        ),
      ),
  }),
  subcommand({
    name: 'erase-server',
    description: 'Erase all that Daleks keeps about this server',
    run: () =>
      whisper(
        confirmation(
          "Erase all of this server's games, results and settings? This cannot be undone.",
          control('Erase everything', { kind: 'admin-erase' }, 'danger'),
        ),
      ),
  }),
];

/** The subcommands of `/daleks-admin`. A server can open a command to anyone, so the permission is checked here too. */
export const admin: readonly Subcommand[] = subcommands.map(({ definition, run }) => ({
  definition,
  run: async (call, options) => (call.isAdmin ? run(call, options) : whisper(NOTES.adminsOnly)),
}));

/** The confirmations. The permission may have been lost since the question was asked. */
export async function pressAsAdmin(
  { context, actor: { place }, isAdmin }: Call,
  button: ButtonOf<'admin-anywhere' | 'admin-end' | 'admin-remove' | 'admin-reset' | 'admin-erase'>,
): Promise<Reply> {
  if (!isAdmin) return whisper(NOTES.adminsOnly);
  switch (button.kind) {
    case 'admin-anywhere':
      return update(channelsView(await confine(context, place, () => [])));
    case 'admin-end':
      return update(
        (await endGame(context, place, button.game))
          ? 'The game is ended. Its board says so at the next press.'
          : 'That game was over already.',
      );
    case 'admin-remove':
      await removeResults(context, { id: button.member, place });
      return update(`${userMention(button.member)}'s results are removed.`);
    case 'admin-reset':
      await resetLeaderboard(context, place, button.mode);
      return update(`The ${MODE_NAMES[button.mode]} leaderboard is reset.`);
    case 'admin-erase':
      await eraseServer(context, place);
      return update("This server's games, results and settings are erased.");
  }
}
