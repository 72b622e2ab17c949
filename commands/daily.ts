import { openDaily, pastPuzzle, resultToShare } from '../src/games/daily.ts';
import { boardView } from '../src/views/board.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { pastPuzzleView, shareView } from '../src/views/coach.ts';
import { type Call, costly, post, type Reply, refuse, update, whisper } from './call.ts';
import { start } from './play.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** A further try takes the place of the last on its private message. */
const open = (call: Call): Promise<Reply> =>
  costly(call, async () => {
    const outcome = await openDaily(call.context, call.actor, call.id);
    return outcome.kind === 'shown'
      ? (call.onPrivateMessage ? update : whisper)(boardView(outcome))
      : refuse(outcome);
  });

/** `/daleks daily` */
export const daily: Subcommand = subcommand({
  name: 'daily',
  description: "Today's puzzle: one board for everyone, three tries, played privately",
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
      return costly(call, async () => {
        const found = await resultToShare(context, actor, button.game);
        return found.kind === 'result' ? post(shareView(found)) : refuse(found);
      });
    case 'yesterday':
      return costly(call, async () => {
        const past = await pastPuzzle(context, actor);
        return past.kind === 'past' ? whisper(pastPuzzleView(past)) : refuse(past);
      });
    case 'copy-daily': {
      const past = await pastPuzzle(context, actor, button.day);
      if (past.kind !== 'past') return refuse(past);
      return start(
        call,
        { mode: 'daily', given: { board: past.puzzle.board, typed: false, copied: true } },
        true,
      );
    }
  }
}
