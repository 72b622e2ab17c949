import type { Day } from '../../core/calendar.ts';
import { live } from '../../core/live/messages.ts';
import type { ButtonHandler } from '../../core/requests/button.ts';
import { queued, throttled } from '../../core/requests/guards.ts';
import { ephemeral, forEveryone, inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { newBoard, startCopy, startFrom } from '../play/index.ts';
import {
  copyDailyButton,
  dailyButton,
  pastButton,
  practiceButton,
  shareButton,
  solutionButton,
} from './buttons.ts';
import { LIVE_SHARES, share, unshare } from './shares.ts';
import { openDaily, pastPuzzle, practiceSetup } from './tries.ts';
import { type PastPuzzle, pastPuzzleView, sharesView, solutionView } from './views.ts';

/** A further try takes the place of the last on its private message. */
const open = (request: RequestContext): Promise<Reply> =>
  throttled(request, async () =>
    newBoard(request, await openDaily(request.context, request.actor, request.id), 'in-place'),
  );

/** `/tuft daily` */
export const dailyCommand: Subcommand = subcommand({
  name: 'daily',
  run: open,
});

async function shareResult(request: RequestContext, game: string): Promise<Reply> {
  const { context, actor } = request;
  if (!request.mayPost) return ephemeral(request.say('refusal.no-company'));
  const shares = await share(context, actor, game, request.abilities.mayEdit);
  if (shares.kind === 'joined') return ephemeral(request.say('share.joined'));
  if (shares.kind !== 'shares') return refuse(request, shares);
  const { key } = shares;
  const reply = {
    ...forEveryone(request, 'post', (say) => sharesView(say, shares)),
    retract: () => unshare(context, actor, game, key),
  };
  return key ? live(request, reply, LIVE_SHARES, key.id, shares) : reply;
}

async function withPast(
  request: RequestContext,
  day: Day | undefined,
  answer: (past: PastPuzzle) => Promise<Reply> | Reply,
): Promise<Reply> {
  const past = await pastPuzzle(request.context, request.actor, day);
  return past.kind === 'past' ? answer(past) : refuse(request, past);
}

/** The daily's own buttons. */
export const DAILY_BUTTONS: readonly ButtonHandler[] = [
  dailyButton.handle(open),
  shareButton.handle((request, { game }) => throttled(request, () => shareResult(request, game))),
  practiceButton.handle(async (request, { game }) => {
    const found = await practiceSetup(request.context, request.actor, game);
    return 'kind' in found ? refuse(request, found) : startFrom(request, found, true);
  }),
  // With no day it was pressed on a board, which must stay.
  pastButton.handle((request, { day }) =>
    withPast(request, day, (past) => (day ? inPlace(request) : ephemeral)(pastPuzzleView(request.say, past))),
  ),
  solutionButton.handle((request, { day }) =>
    queued(request, () => withPast(request, day, (past) => ephemeral(solutionView(request.say, past)))),
  ),
  copyDailyButton.handle((request, { day }) =>
    withPast(request, day, ({ puzzle }) => startCopy(request, puzzle, day)),
  ),
];
