import { SIDE } from '../src/engine/board.ts';
import { parseBoardCode } from '../src/engine/board-code.ts';
import { PERCENT } from '../src/engine/deal.ts';
import type { Setup } from '../src/games/outcome.ts';
import { loadDraft, loadSetup, startGame } from '../src/games/start.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { codeFaultView } from '../src/views/refusals.ts';
import { type Call, costly, newBoard, type Reply, refuse, whisper } from './call.ts';
import { choice, integer, type Subcommand, subcommand, text } from './subcommand.ts';

/** Starts a game for the actor. */
export const start = (call: Call, setup: Setup, isPrivate: boolean, replaces?: string): Promise<Reply> =>
  costly(call, async () =>
    newBoard(await startGame(call.context, call.actor, { id: call.id, setup, isPrivate, replaces })),
  );

/** `/daleks play` */
export const play: Subcommand = subcommand({
  name: 'play',
  description: 'Start a game in this channel',
  options: {
    mode: choice('Classic is quick, quarry is big and always winnable, campaign has levels', [
      'classic',
      'quarry',
      'campaign',
    ]),
    size: integer('Squares a side (unranked)', SIDE),
    rocks: integer('Percent of the squares that are rocks (unranked)', PERCENT.rocks),
    daleks: integer('Percent of the squares that are Daleks (unranked)', PERCENT.daleks),
    board: text('A board code, such as d7/8/2r5/8/4@3/8/1x6/7d (unranked)', 2000),
    players: choice('Who may steer the Doctor (everyone is unranked)', ['me', 'everyone']),
  },
  run(call, { mode = 'classic', board, players, ...options }) {
    const named = Object.keys(options)
      .map((name) => `\`${name}\``)
      .join(' or ');
    const shared = players === 'everyone' || undefined;
    if (board === undefined) {
      if (named && mode === 'campaign') {
        return whisper(
          `The campaign deals its own levels, so it does not go with ${named}. Leave that out, or choose classic or quarry.`,
        );
      }
      return start(call, { mode, shared, options: named ? options : undefined }, false);
    }
    if (named || mode !== 'classic') {
      return whisper(
        `A \`board\` code is a whole board under classic rules, so it does not go with ${named || '`mode`'}. Leave one of them out.`,
      );
    }
    const parsed = parseBoardCode(board);
    if ('fault' in parsed) return whisper(codeFaultView(parsed.fault));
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
        : refuse({ kind: 'gone' });
    }
    case 'again': {
      const setup = button.mode
        ? { mode: button.mode }
        : await loadSetup(call.context, call.actor, button.game);
      return setup ? start(call, setup, call.onPrivateMessage) : refuse({ kind: 'gone' });
    }
  }
}
