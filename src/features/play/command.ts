import type { Day } from '../../core/calendar.ts';
import type { Setup } from '../../core/games/record.ts';
import { type ButtonHandler, pressButton } from '../../core/requests/button.ts';
import { queued, throttled } from '../../core/requests/guards.ts';
import { choiceOption, flagOption, integerOption, textOption } from '../../core/requests/options.ts';
import { GONE } from '../../core/requests/refusal.ts';
import { ephemeral, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { SIDE } from '../../engine/board.ts';
import { parseBoardCode } from '../../engine/board-code.ts';
import { PERCENT } from '../../engine/deal.ts';
import { DEALT_MODES } from '../../engine/modes.ts';
import { modeOf, type Puzzle } from '../../engine/puzzle.ts';
import { againButton, draftButton, fairButton, newButton } from './buttons.ts';
import { isDealt, MODE } from './modes.ts';
import { codeFaultView } from './refusals.ts';
import { newBoard } from './replies.ts';
import { loadDraft, loadSetup, startGame } from './start.ts';

/** Starts a game for the actor. */
export const startFrom = (
  request: RequestContext,
  setup: Setup,
  isPrivate: boolean,
  replaces?: string,
): Promise<Reply> =>
  // A fair deal of a custom board may take a long search.
  ((MODE[setup.mode].isFair || setup.fair) && setup.options ? queued : throttled)(request, async () =>
    newBoard(
      request,
      await startGame(request.context, request.actor, {
        id: request.id,
        setup,
        isPrivate: isPrivate || !request.mayPost,
        replaces,
      }),
    ),
  );

/** Starts a private, unranked game on a puzzle whose time is over. */
export const startCopy = (
  request: RequestContext,
  { board, line, idea }: Puzzle,
  day?: Day,
): Promise<Reply> =>
  startFrom(
    request,
    { mode: modeOf({ idea }), given: { board, day, par: line.length, typed: false, copied: true } },
    true,
  );

/** `/tuft play` */
export const playCommand: Subcommand = subcommand({
  name: 'play',
  options: {
    mode: choiceOption([...DEALT_MODES, 'gardens']),
    size: integerOption(SIDE),
    rocks: integerOption(PERCENT.rocks),
    mowers: integerOption(PERCENT.mowers),
    board: textOption(2000),
    players: choiceOption(['me', 'everyone', 'vote']),
    private: flagOption,
  },
  run(request, { mode = 'classic', board, players, private: isPrivate = false, ...options }) {
    const named = Object.keys(options)
      .map((name) => `\`${name}\``)
      .join(', ');
    const shared = (players !== undefined && players !== 'me') || undefined;
    const steering = { shared, vote: players === 'vote' || undefined };
    if (shared && isPrivate) return ephemeral(request.say('option.not-private'));
    if (shared && !request.mayPost) return ephemeral(request.say('refusal.no-company'));
    const { takes } = MODE[mode];
    if (board === undefined) {
      if (named && !takes.options) {
        return ephemeral(
          request.say('option.not-with-mode', { mode: request.say(`mode.${mode}`), options: named }),
        );
      }
      if (!isDealt(mode)) return pressButton(request, request.registry.shortcuts.gardens ?? '');
      return startFrom(request, { mode, ...steering, options: named ? options : undefined }, isPrivate);
    }
    if (named || !takes.codes) {
      return ephemeral(request.say('option.not-with-board', { options: named || '`mode`' }));
    }
    const parsed = parseBoardCode(board);
    if ('fault' in parsed) return ephemeral(codeFaultView(request.say, parsed.fault));
    return startFrom(
      request,
      { mode, ...steering, given: { board: parsed.board, typed: true, copied: false } },
      isPrivate,
    );
  },
});

const startIfKept = (
  request: RequestContext,
  setup: Setup | undefined,
  isPrivate: boolean,
  replaces?: string,
): Promise<Reply> | Reply => (setup ? startFrom(request, setup, isPrivate, replaces) : refuse(request, GONE));

/** The buttons that start a game. */
export const START_BUTTONS: readonly ButtonHandler[] = [
  newButton.handle((request, { mode, audience, replaces }) =>
    startFrom(request, { mode }, audience === 'private', replaces),
  ),
  draftButton.handle(async (request, { draft, audience, replaces }) =>
    startIfKept(request, await loadDraft(request.context, draft), audience === 'private', replaces),
  ),
  fairButton.handle(async (request, { game }) => {
    const setup = await loadSetup(request.context, request.actor, game);
    return startIfKept(request, setup && { ...setup, fair: true }, request.onPrivateMessage);
  }),
  againButton.handle(async (request, { game, mode }) =>
    startIfKept(
      request,
      mode ? { mode } : await loadSetup(request.context, request.actor, game),
      request.onPrivateMessage,
    ),
  ),
];
