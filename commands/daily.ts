import { openDaily, pastPuzzle, practiceSetup, resultToShare, unshare } from '../src/games/daily/daily.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { pastPuzzleView, shareView, solutionView } from '../src/views/coach.ts';
import {
  type Call,
  inPlace,
  newBoard,
  post,
  queued,
  type Reply,
  refuse,
  throttled,
  whisper,
} from './call.ts';
import { start } from './play.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** A further try takes the place of the last on its private message. */
const open = (call: Call): Promise<Reply> =>
  throttled(call, async () =>
    newBoard(call, await openDaily(call.context, call.actor, call.id), inPlace(call)),
  );

/** `/tuft daily` */
export const daily: Subcommand = subcommand({
  name: 'daily',
  run: open,
});

/** The daily's own buttons. */
export async function pressOnDaily(
  call: Call,
  button: ButtonOf<'daily' | 'share' | 'practice' | 'past' | 'yesterday' | 'solution' | 'copy-daily'>,
): Promise<Reply> {
  const { context, actor } = call;
  switch (button.kind) {
    case 'daily':
      return open(call);
    case 'share':
      return throttled(call, async () => {
        const found = await resultToShare(context, actor, button.game);
        if (found.kind !== 'result') return refuse(call, found);
        return { ...post(shareView(call.say, found)), retract: () => unshare(context, actor, button.game) };
      });
    case 'practice': {
      const found = await practiceSetup(context, actor, button.game);
      return 'kind' in found ? refuse(call, found) : start(call, found, true);
    }
    case 'past': {
      const past = await pastPuzzle(context, actor, button.day);
      // With no day it was pressed on a board, which must stay.
      return past.kind === 'past'
        ? (button.day ? inPlace(call) : whisper)(pastPuzzleView(call.say, past))
        : refuse(call, past);
    }
    case 'yesterday':
    case 'solution':
      return queued(call, async () => {
        const past = await pastPuzzle(context, actor, 'day' in button ? button.day : undefined);
        return past.kind === 'past' ? whisper(solutionView(call.say, past)) : refuse(call, past);
      });
    case 'copy-daily': {
      const past = await pastPuzzle(context, actor, button.day);
      if (past.kind !== 'past') return refuse(call, past);
      return start(
        call,
        {
          mode: 'daily',
          given: { board: past.puzzle.board, par: past.puzzle.line.length, typed: false, copied: true },
        },
        true,
      );
    }
  }
}
