import { SIDE } from '../src/engine/board.ts';
import { parseBoardCode } from '../src/engine/board-code.ts';
import { PERCENT } from '../src/engine/deal.ts';
import { DEALT_MODES } from '../src/engine/modes.ts';
import type { Puzzle } from '../src/engine/puzzle.ts';
import type { Day } from '../src/games/calendar.ts';
import type { Setup } from '../src/games/model.ts';
import { isDealt, MODE } from '../src/games/modes.ts';
import { loadDraft, loadSetup, startGame } from '../src/games/play/start.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { codeFaultView } from '../src/views/refusals.ts';
import type { Call } from './call.ts';
import { newBoard } from './game-reply.ts';
import { showMap } from './gardens.ts';
import { queued, throttled } from './guards.ts';
import { choice, flag, integer, text } from './options.ts';
import { type Reply, refuse, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** Starts a game for the actor. */
export const start = (call: Call, setup: Setup, isPrivate: boolean, replaces?: string): Promise<Reply> =>
  // A fair deal of a custom board may take a long search.
  ((MODE[setup.mode].isFair || setup.fair) && setup.options ? queued : throttled)(call, async () =>
    newBoard(
      call,
      await startGame(call.context, call.actor, {
        id: call.id,
        setup,
        isPrivate: isPrivate || !call.mayPost,
        replaces,
      }),
    ),
  );

/** Starts a private, unranked game on a puzzle whose time is over. */
export const startCopy = (call: Call, { board, line }: Puzzle, day?: Day): Promise<Reply> =>
  start(call, { mode: 'daily', given: { board, day, par: line.length, typed: false, copied: true } }, true);

/** `/tuft play` */
export const play: Subcommand = subcommand({
  name: 'play',
  options: {
    mode: choice([...DEALT_MODES, 'gardens']),
    size: integer(SIDE),
    rocks: integer(PERCENT.rocks),
    mowers: integer(PERCENT.mowers),
    board: text(2000),
    players: choice(['me', 'everyone', 'vote']),
    private: flag,
  },
  run(call, { mode = 'classic', board, players, private: isPrivate = false, ...options }) {
    const named = Object.keys(options)
      .map((name) => `\`${name}\``)
      .join(', ');
    const shared = (players !== undefined && players !== 'me') || undefined;
    const steering = { shared, vote: players === 'vote' || undefined };
    if (shared && isPrivate) return whisper(call.say('option.not-private'));
    if (shared && !call.mayPost) return whisper(call.say('refusal.no-company'));
    const { takes } = MODE[mode];
    if (board === undefined) {
      if (named && !takes.options) {
        return whisper(call.say('option.not-with-mode', { mode: call.say(`mode.${mode}`), options: named }));
      }
      if (!isDealt(mode)) return showMap(call);
      return start(call, { mode, ...steering, options: named ? options : undefined }, isPrivate);
    }
    if (named || !takes.codes) {
      return whisper(call.say('option.not-with-board', { options: named || '`mode`' }));
    }
    const parsed = parseBoardCode(board);
    if ('fault' in parsed) return whisper(codeFaultView(call.say, parsed.fault));
    return start(
      call,
      { mode, ...steering, given: { board: parsed.board, typed: true, copied: false } },
      isPrivate,
    );
  },
});

/** The buttons that start a game. */
export async function pressToStart(
  call: Call,
  button: ButtonOf<'new' | 'draft' | 'again' | 'fair'>,
): Promise<Reply> {
  switch (button.kind) {
    case 'new':
      return start(call, { mode: button.mode }, button.audience === 'private', button.replaces);
    case 'draft': {
      const setup = await loadDraft(call.context, button.draft);
      return setup
        ? start(call, setup, button.audience === 'private', button.replaces)
        : refuse(call, { kind: 'gone' });
    }
    case 'fair': {
      const setup = await loadSetup(call.context, call.actor, button.game);
      return setup
        ? start(call, { ...setup, fair: true }, call.onPrivateMessage)
        : refuse(call, { kind: 'gone' });
    }
    case 'again': {
      const setup = button.mode
        ? { mode: button.mode }
        : await loadSetup(call.context, call.actor, button.game);
      return setup ? start(call, setup, call.onPrivateMessage) : refuse(call, { kind: 'gone' });
    }
  }
}
