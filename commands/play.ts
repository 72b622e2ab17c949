import { SIDE } from '../src/engine/board.ts';
import { parseBoardCode } from '../src/engine/board-code.ts';
import { PERCENT } from '../src/engine/deal.ts';
import type { Setup } from '../src/games/model.ts';
import { loadDraft, loadSetup, startGame } from '../src/games/play/start.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { codeFaultView } from '../src/views/refusals.ts';
import { type Call, newBoard, queued, type Reply, refuse, throttled, whisper } from './call.ts';
import { choice, integer, text } from './options.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** Starts a game for the actor. */
export const start = (call: Call, setup: Setup, isPrivate: boolean, replaces?: string): Promise<Reply> =>
  // A custom quarry may take a long search.
  (setup.mode === 'quarry' && setup.options ? queued : throttled)(call, async () =>
    newBoard(call, await startGame(call.context, call.actor, { id: call.id, setup, isPrivate, replaces })),
  );

/** `/tuft play` */
export const play: Subcommand = subcommand({
  name: 'play',
  options: {
    mode: choice(['classic', 'quarry', 'campaign']),
    size: integer(SIDE),
    rocks: integer(PERCENT.rocks),
    mowers: integer(PERCENT.mowers),
    board: text(2000),
    players: choice(['me', 'everyone']),
  },
  run(call, { mode = 'classic', board, players, ...options }) {
    const named = Object.keys(options)
      .map((name) => `\`${name}\``)
      .join(', ');
    const shared = players === 'everyone' || undefined;
    if (board === undefined) {
      if (named && mode === 'campaign') {
        return whisper(call.say('option.not-with-campaign', { options: named }));
      }
      return start(call, { mode, shared, options: named ? options : undefined }, false);
    }
    if (named || mode !== 'classic') {
      return whisper(call.say('option.not-with-board', { options: named || '`mode`' }));
    }
    const parsed = parseBoardCode(board);
    if ('fault' in parsed) return whisper(codeFaultView(call.say, parsed.fault));
    return start(call, { mode, shared, given: { board: parsed.board, typed: true, copied: false } }, false);
  },
});

/** The buttons that start a game. */
export async function pressToStart(call: Call, button: ButtonOf<'new' | 'draft' | 'again'>): Promise<Reply> {
  switch (button.kind) {
    case 'new':
      return start(call, { mode: button.mode }, button.audience === 'private', button.replaces);
    case 'draft': {
      const setup = await loadDraft(call.context, button.draft);
      return setup
        ? start(call, setup, button.audience === 'private', button.replaces)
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
