// Every way of saying no. Each says what to do instead.
import { channelMention, TimestampStyles, time, userMention } from 'discord.js';
import { SIDE } from '../engine/board.ts';
import type { CodeFault } from '../engine/board-code.ts';
import { MAX_TRIES } from '../games/daily.ts';
import { IDLE_MS } from '../games/game.ts';
import type { Game, Refusal, Wish } from '../games/outcome.ts';
import { KEPT_DAYS } from '../games/retention.ts';
import { PER_MINUTE } from '../games/throttle.ts';
import type { Button, ButtonOf } from './button-id.ts';
import { type Control, control, note, type View } from './view.ts';
import { counted, MODE_NAMES } from './words.ts';

const OWN_BOARD = 'Play on a private board';
const inUse = (holder: string): string =>
  `${userMention(holder)} is playing in this channel. It is free when they finish, or pause for ${IDLE_MS / 60_000} minutes.`;

type Audience = ButtonOf<'new'>['audience'];

const wishButton = (wish: Wish, audience: Audience): Button =>
  'draft' in wish ? { kind: 'draft', audience, ...wish } : { kind: 'new', audience, ...wish };

/** Brings a game back. */
export const resumeControl = (game: Game, label: string, audience: Audience = 'public'): Control =>
  control(label, { kind: 'resume', game: game.id, audience }, 'main');

/** Tells a member why their request changed nothing. */
export function refusalView(refusal: Refusal): View {
  switch (refusal.kind) {
    case 'gone':
      return note(
        `That game is no longer here: games are kept for ${KEPT_DAYS.game} days after their last press. Start another with \`/daleks play\`.`,
      );
    case 'not-yours': {
      const { owner, setup, channel } = refusal.game;
      const whose =
        setup.shared && channel
          ? `Anyone may move, but only ${userMention(owner)} can take a hint or give up.`
          : `This is ${userMention(owner)}'s game.`;
      const mode = setup.mode === 'daily' ? 'classic' : setup.mode;
      return note(
        `${whose} You can have one of your own.`,
        control(OWN_BOARD, { kind: 'new', mode, audience: 'private' }, 'main'),
      );
    }
    case 'confined':
      return note(
        `In this server Daleks is played in ${refusal.channels.map(channelMention).join(', ')}. There, \`/daleks resume\` brings back a game of yours.`,
      );
    case 'busy':
      return note(inUse(refusal.holder), control(OWN_BOARD, wishButton(refusal.wish, 'private'), 'main'));
    case 'parked': {
      const text = `${inUse(refusal.holder)} This game is parked until then, and nothing is lost.`;
      return refusal.isOwner
        ? note(text, resumeControl(refusal.game, 'Go on privately', 'private'))
        : note(text);
    }
    case 'unfinished': {
      const { game, wish, isPrivate } = refusal;
      const audience = isPrivate ? 'private' : 'public';
      const cost = !game.ranked
        ? 'You can have one unranked game at a time.'
        : game.state.campaign
          ? 'Giving up keeps its score so far.'
          : 'Giving it up counts as a loss.';
      return note(
        `You have an unfinished ${MODE_NAMES[game.state.mode]} game, at turn ${game.state.turn}. ${cost}`,
        // A game that others are playing is not taken from them.
        isPrivate && !game.setup.shared
          ? resumeControl(game, 'Resume it privately', 'private')
          : resumeControl(game, 'Resume it'),
        control('Give up and start anew', wishButton({ ...wish, replaces: game.id }, audience), 'danger'),
      );
    }
    case 'nothing-to-resume':
      return note(
        'You have no unfinished game to resume here. Start one with `/daleks play`.',
        control('Play', { kind: 'new', mode: 'classic', audience: 'public' }, 'main'),
      );
    case 'out-of-tries':
      return note(
        `You have used today's ${MAX_TRIES} tries. The next daily comes ${time(Math.ceil(refusal.today.endsAt / 1000), TimestampStyles.RelativeTime)}.`,
      );
    case 'spoiler':
      return note(
        'That would give the board away. Ask again when the game is over, or for a daily, when its day is.',
      );
    case 'no-coach':
      return note(
        'A board from a code gets no hint or review, since it could be a ranked one. Use `/daleks play` without `board`.',
      );
  }
}

/** Names the row and the cause. Of what was typed it repeats one letter at most. */
export function codeFaultView(fault: CodeFault): View {
  const example =
    'A code looks like `d7/8/2r5/8/4@3/8/1x6/7d`: rows from the top, with `@` Doctor, `d` Dalek, `f` fast Dalek, `x` wreck, `r` rock, and a number for empty squares.';
  return note(`That board code does not work: ${causeOf(fault)}.\n${example}`);
}

function causeOf(fault: CodeFault): string {
  const sides = `a board needs ${SIDE.min} to ${SIDE.max}`;
  const squares = (width: number): string =>
    width > 999 ? 'far too many squares' : counted(width, 'square');
  switch (fault.cause) {
    case 'character':
      return `row ${fault.row} has \`${fault.character.replace(/\p{C}/u, '�')}\`, which stands for nothing`;
    case 'zero':
      return `row ${fault.row} has a number that starts with 0`;
    case 'width':
      return `row ${fault.row} has ${squares(fault.width)}, and ${sides}`;
    case 'uneven':
      return `row ${fault.row} has ${squares(fault.width)}, and should have ${fault.expected} like the others`;
    case 'height':
      return `it has ${counted(fault.height, 'row')}, and ${sides}`;
    case 'second-doctor':
      return `row ${fault.row} has a second Doctor`;
    case 'no-doctor':
      return 'no row has the Doctor';
    case 'no-dalek':
      return 'no row has a Dalek';
  }
}

/** For a member who has asked for too much too quickly. */
export const throttledView = (seconds: number): View =>
  note(
    `That is over ${PER_MINUTE} new games, hints, reviews and replays in a minute. Try again in ${counted(seconds, 'second')}. Moves are never limited.`,
  );

/** The answers that need no particulars. */
export const NOTES = {
  outdated:
    'I do not know that button or command. Type `/daleks` to see what there is, or `/daleks resume` to get your game back.',
  serversOnly: 'Leaderboards belong to servers, so ask in one. Here, `/daleks stats` shows your own record.',
  adminsOnly: 'That is for members with the **Manage Server** permission, in their server. Ask one of them.',
  cancelled: 'Cancelled. Nothing was changed.',
  failed:
    'Something went wrong on my side, and that may not have been saved. Your game is safe: try again in a moment.',
  unshown:
    'That is done and saved, but I could not show it here. `/daleks resume` posts a game of yours again.',
  unreadable:
    'Some saved data that this needs cannot be read, so I have left it as it is. Please tell whoever hosts this bot: its log names the record.',
} as const;
