import { openDaily, pastPuzzle, practiceSetup } from '../src/games/daily/daily.ts';
import { hasGrown, share, unshare } from '../src/games/daily/shares.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { pastPuzzleView, solutionView } from '../src/views/coach.ts';
import { sharesView } from '../src/views/shares.ts';
import type { Call } from './call.ts';
import { newBoard } from './game-reply.ts';
import { queued, throttled } from './guards.ts';
import { start, startCopy } from './play.ts';
import { aloud, inPlace, live, type Reply, refuse, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** A further try takes the place of the last on its private message. */
const open = (call: Call): Promise<Reply> =>
  throttled(call, async () => newBoard(call, await openDaily(call.context, call.actor, call.id), 'in-place'));

/** `/tuft daily` */
export const daily: Subcommand = subcommand({
  name: 'daily',
  run: open,
});

async function shareResult(call: Call, game: string): Promise<Reply> {
  const { context, actor } = call;
  if (!call.mayPost) return whisper(call.say('refusal.no-company'));
  const shares = await share(context, actor, game, call.venue.mayEdit);
  if (shares.kind === 'joined') return whisper(call.say('share.joined'));
  if (shares.kind !== 'shares') return refuse(call, shares);
  const { subject } = shares;
  const reply = {
    ...aloud(call, 'post', (say) => sharesView(say, shares)),
    retract: () => unshare(context, actor, game, subject),
  };
  return subject ? live(call, reply, subject, (tx) => hasGrown(tx, subject, shares)) : reply;
}

/** The daily's own buttons. */
export async function pressOnDaily(
  call: Call,
  button: ButtonOf<'daily' | 'share' | 'practice' | 'past' | 'solution' | 'copy-daily'>,
): Promise<Reply> {
  const { context, actor } = call;
  switch (button.kind) {
    case 'daily':
      return open(call);
    case 'share':
      return throttled(call, () => shareResult(call, button.game));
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
    case 'solution':
      return queued(call, async () => {
        const past = await pastPuzzle(context, actor, button.day);
        return past.kind === 'past' ? whisper(solutionView(call.say, past)) : refuse(call, past);
      });
    case 'copy-daily': {
      const past = await pastPuzzle(context, actor, button.day);
      return past.kind === 'past' ? startCopy(call, past.puzzle, past.day) : refuse(call, past);
    }
  }
}
