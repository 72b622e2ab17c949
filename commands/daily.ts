import { openDaily, pastPuzzle, resultToShare } from '../src/games/daily/daily.ts';
import { boardView } from '../src/views/board.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { pastPuzzleView, shareView } from '../src/views/coach.ts';
import { type Call, post, queued, type Reply, refuse, throttled, update, whisper } from './call.ts';
import { start } from './play.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** A further try takes the place of the last on its private message. */
const open = (call: Call): Promise<Reply> =>
  throttled(call, async () => {
    const outcome = await openDaily(call.context, call.actor, call.id);
    return outcome.kind === 'shown'
      ? (call.onPrivateMessage ? update : whisper)(boardView(call.say, outcome))
      : refuse(call, outcome);
  });

/** `/tuft daily` */
export const daily: Subcommand = subcommand({
  name: 'daily',
  run: open,
});

/** The daily's own buttons. */
export async function pressOnDaily(
  call: Call,
  button: ButtonOf<'daily' | 'share' | 'yesterday' | 'copy-daily'>,
): Promise<Reply> {
  const { context, actor } = call;
  switch (button.kind) {
    case 'daily':
      return open(call);
    case 'share':
      return throttled(call, async () => {
        const found = await resultToShare(context, actor, button.game);
        return found.kind === 'result' ? post(shareView(call.say, found)) : refuse(call, found);
      });
    case 'yesterday':
      return queued(call, async () => {
        const past = await pastPuzzle(context, actor);
        return past.kind === 'past' ? whisper(pastPuzzleView(call.say, past)) : refuse(call, past);
      });
    case 'copy-daily': {
      const past = await pastPuzzle(context, actor, button.day);
      if (past.kind !== 'past') return refuse(call, past);
      return start(
        call,
        { mode: 'daily', given: { board: past.puzzle.board, typed: false, copied: true } },
        true,
      );
    }
  }
}
