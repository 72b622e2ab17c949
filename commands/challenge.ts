import { isDeepStrictEqual } from 'node:util';
import type { Delivery } from '../src/discord/app.ts';
import { openBoard, readChallenge, startChallenge } from '../src/games/challenge/challenge.ts';
import { loadChallenge } from '../src/games/challenge/deadline.ts';
import { standingsOf } from '../src/games/challenge/standings.ts';
import { CHALLENGE_OPTIONS } from '../src/games/limits.ts';
import { noteMessage } from '../src/games/live.ts';
import type { ChallengeStandings } from '../src/games/outcome.ts';
import { readTheme } from '../src/games/people/profile.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { challengeView, revealView } from '../src/views/challenge.ts';
import { lines } from '../src/views/format.ts';
import { ownRank } from '../src/views/standings.ts';
import { note } from '../src/views/view.ts';
import type { Call } from './call.ts';
import { newBoard } from './game-reply.ts';
import { queued } from './guards.ts';
import { integer } from './options.ts';
import { startCopy } from './play.ts';
import { aloud, live, type Reply, refuse, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

const { boards: BOARDS, minutes: MINUTES } = CHALLENGE_OPTIONS;

/** A challenge's one post. Whatever has changed since it was read will be redrawn. */
const postOf = (call: Call, how: Delivery, standings: ChallengeStandings): Reply =>
  live(
    call,
    aloud(
      call,
      how,
      (say) => challengeView(say, { ...standings, own: undefined }, call.venue),
      standings.challenge.locale,
    ),
    { kind: 'challenge', id: standings.challenge.id },
    async (tx) => {
      const now = await standingsOf(
        tx,
        (await loadChallenge(tx, standings.challenge.id)) ?? standings.challenge,
      );
      return !isDeepStrictEqual(
        [now.rows, now.players, now.isOver],
        [standings.rows, standings.players, standings.isOver],
      );
    },
  );

/** Posts a challenge, or points to the one that is running. */
export function postChallenge(
  call: Call,
  boards: number = BOARDS.usual,
  minutes: number = MINUTES.usual,
): Promise<Reply> | Reply {
  if (!call.venue.hasCompany) return whisper(call.say('refusal.no-company'));
  return queued(call, async () => {
    const started = await startChallenge(call.context, call.actor, call.id, { boards, minutes });
    if (started.kind !== 'standings') return refuse(call, started);
    if (!started.isPosted) return postOf(call, 'post', started);
    const view = challengeView(call.say, started, call.venue);
    return whisper({ ...view, text: lines(call.say('challenge.running'), view.text) });
  });
}

/** `/tuft challenge` */
export const challenge: Subcommand = subcommand({
  name: 'challenge',
  options: { boards: integer(BOARDS), minutes: integer(MINUTES) },
  run: (call, { boards, minutes }) => postChallenge(call, boards, minutes),
});

/** Play, Next board and Standings. */
export async function pressOnChallenge(
  call: Call,
  { challenge: id, what }: ButtonOf<'challenge'>,
): Promise<Reply> {
  const { context, actor, venue } = call;
  const found = await (what === 'play'
    ? openBoard(context, actor, id, call.id)
    : readChallenge(context, actor, id));
  if (found.kind === 'shown' && call.pressed && !call.onPrivateMessage && venue.mayEdit) {
    // The bot may have died between sending the post and noting it.
    const { locale } = call.voices.shared(found.game.locale);
    const posted = { channel: actor.channel, id: call.pressed, locale, venue };
    await noteMessage(context, { kind: 'challenge', id }, posted, async (_, wasKnown) => !wasKnown);
  }
  if (found.kind !== 'standings') return newBoard(call, found, 'in-place');
  // A press is the one sure way to edit the post, so it is used for that wherever the post may be behind.
  const isBehind =
    !call.onPrivateMessage && (!venue.mayEdit || !found.isPosted || (found.isOver && what === 'play'));
  if (!isBehind) return whisper(challengeView(call.say, found, venue));
  const { own } = found;
  return { ...postOf(call, 'update', found), aside: own && note(ownRank(call.say, own)) };
}

/** The best line of one board, or a copy of it, once the challenge is over. */
export async function pressOnReveal(
  call: Call,
  { challenge: id, number, what }: ButtonOf<'challenge-board'>,
): Promise<Reply> {
  const found = await readChallenge(call.context, call.actor, id);
  if (found.kind !== 'standings') return refuse(call, found);
  const puzzle = found.challenge.boards[number - 1];
  if (!puzzle || !found.isOver) return refuse(call, { kind: puzzle ? 'spoiler' : 'gone' });
  if (what === 'copy') return startCopy(call, puzzle);
  return queued(call, async () =>
    whisper(revealView(call.say, id, number, puzzle, await readTheme(call.context, call.actor.id))),
  );
}
