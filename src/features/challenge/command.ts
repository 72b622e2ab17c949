import type { Actor, Tx } from '../../core/context.ts';
import type { Endable } from '../../core/feature.ts';
import { type LiveType, live, type MessageRef } from '../../core/live/messages.ts';
import { readTheme } from '../../core/people/members.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { asAdmin, queued } from '../../core/requests/guards.ts';
import { integerOption, textOption } from '../../core/requests/options.ts';
import { GONE, refused } from '../../core/requests/refusal.ts';
import { ephemeral, forEveryone, type Reply, refuse, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { lines } from '../../core/ui/format.ts';
import { oneLine } from '../../core/ui/names.ts';
import { ownRank } from '../../core/ui/rows.ts';
import { control, note } from '../../core/ui/view.ts';
import type { Delivery } from '../../discord/app.ts';
import { newBoard, startCopy } from '../play/index.ts';
import { readStart, startEcho, startOption } from '../time-zone/index.ts';
import { endChallenge, openBoard, type Plan, readChallenge, startChallenge } from './boards.ts';
import {
  adminEndChallengeButton,
  challengeBoardButton,
  challengeButton,
  offerChallengeButton,
  postChallengeButton,
} from './buttons.ts';
import { loadChallenge } from './deadline.ts';
import { CHALLENGE_OPTIONS, RUNNING } from './records.ts';
import { type ChallengeStandings, standingsOf } from './standings.ts';
import { challengeView, offerView, revealView } from './views.ts';

const { boards: BOARDS, minutes: MINUTES } = CHALLENGE_OPTIONS;

/** A challenge's one post. It is everybody's, so it has no reader's own row. */
export const LIVE_CHALLENGE: LiveType<ChallengeStandings> = {
  kind: 'challenge',
  async read(tx, id) {
    const challenge = await loadChallenge(tx, id);
    return challenge && standingsOf(tx, challenge);
  },
  view: (say, standings, where) => challengeView(say, { ...standings, own: undefined }, where),
};

function postOf(request: RequestContext, how: Delivery, standings: ChallengeStandings): Reply {
  const { id, locale } = standings.challenge;
  const reply = forEveryone(request, how, (say) => LIVE_CHALLENGE.view(say, standings, request), locale);
  return live(request, reply, LIVE_CHALLENGE, id, standings);
}

/** Posts a challenge, or points to the one that is running. */
export function postChallenge(request: RequestContext, plan: Plan): Promise<Reply> | Reply {
  if (!request.abilities.hasCompany) return ephemeral(request.say('refusal.no-company'));
  return queued(request, async () => {
    const started = await startChallenge(request.context, request.actor, request.id, plan);
    if (started.kind !== 'standings') return refuse(request, started);
    const followUp = plan.startsAt ? note(await startEcho(request, started.challenge.startedAt)) : undefined;
    if (!started.isPosted) return { ...postOf(request, 'post', started), followUp };
    const view = challengeView(request.say, started, request);
    return ephemeral({
      ...view,
      text: lines(
        request.say(
          started.challenge.startedAt > request.context.clock() ? 'challenge.booked' : 'challenge.running',
        ),
        view.text,
      ),
    });
  });
}

/** `/tuft challenge` */
export const challengeCommand: Subcommand = subcommand({
  name: 'challenge',
  options: {
    boards: integerOption(BOARDS),
    minutes: integerOption(MINUTES),
    name: textOption(CHALLENGE_OPTIONS.nameLength),
    start: startOption,
  },
  async run(request, { boards = BOARDS.usual, minutes = MINUTES.usual, name = '', start }) {
    const startsAt = start ? await readStart(request, start, CHALLENGE_OPTIONS.daysAhead) : undefined;
    if (typeof startsAt === 'string') return ephemeral(startsAt);
    return postChallenge(request, { boards, minutes, name: oneLine(name) || undefined, startsAt });
  },
});

/** Play, Next board and Standings. */
async function pressOnChallenge(
  request: RequestContext,
  { challenge: id, what }: FieldsOf<typeof challengeButton>,
): Promise<Reply> {
  const { context, actor, abilities } = request;
  const post = (starter: string | undefined): MessageRef => ({
    channel: actor.channel,
    id: request.pressed ?? '',
    locale: request.sharedLanguage(starter).locale,
    abilities,
  });
  const isOnPost = !request.onPrivateMessage && abilities.mayEdit;
  const found = await (what === 'play'
    ? openBoard(context, actor, id, request.id, isOnPost ? post : undefined)
    : readChallenge(context, actor, id));
  if (found.kind !== 'standings') return newBoard(request, found, 'in-place');
  // A press is the one sure way to edit the post, so it is used for that wherever the post may be behind.
  const isBehind =
    !request.onPrivateMessage && (!abilities.mayEdit || !found.isPosted || (found.isOver && what === 'play'));
  if (!isBehind) return ephemeral(challengeView(request.say, found, request));
  const { own } = found;
  return { ...postOf(request, 'update', found), followUp: own && note(ownRank(request.say, own)) };
}

/** The best line of one board, or a copy of it, once the challenge is over. */
async function pressOnReveal(
  request: RequestContext,
  { challenge: id, number, what }: FieldsOf<typeof challengeBoardButton>,
): Promise<Reply> {
  const found = await readChallenge(request.context, request.actor, id);
  if (found.kind !== 'standings') return refuse(request, found);
  const puzzle = found.challenge.boards[number - 1];
  if (!puzzle || !found.isOver) return refuse(request, puzzle ? refused('spoiler') : GONE);
  if (what === 'copy') return startCopy(request, puzzle);
  return queued(request, async () =>
    ephemeral(
      revealView(request.say, id, number, puzzle, await readTheme(request.context, request.actor.id)),
    ),
  );
}

/** The challenge of the admin's channel, unless they have asked for a member's games. */
export async function endableChallenge(
  tx: Tx,
  say: Translate,
  admin: Actor,
  member: string | undefined,
): Promise<Endable | undefined> {
  const challenge = member ? undefined : await tx.get(RUNNING, admin.channel);
  if (!challenge) return undefined;
  return {
    question: say('admin.challenge-question'),
    controls: [control(say('button.end-challenge'), adminEndChallengeButton({ challenge }), 'danger')],
  };
}

/** A challenge's buttons. */
export const CHALLENGE_BUTTONS: readonly ButtonHandler[] = [
  offerChallengeButton.handle(({ say }) => ephemeral(offerView(say))),
  postChallengeButton.handle((request) =>
    postChallenge(request, { boards: BOARDS.usual, minutes: MINUTES.usual }),
  ),
  challengeButton.handle(pressOnChallenge),
  challengeBoardButton.handle(pressOnReveal),
  adminEndChallengeButton.handle(
    asAdmin(async ({ context, actor, say }, { challenge }) =>
      update(
        say((await endChallenge(context, actor, challenge)) ? 'admin.challenge-ended' : 'admin.was-over'),
      ),
    ),
  ),
];
