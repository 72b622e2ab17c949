// Edits that nobody asked for with a press.

import { subtext } from 'discord.js';
import type { Obstacle } from '../src/discord/app.ts';
import { loadChallenge } from '../src/games/challenge/deadline.ts';
import { standingsOf } from '../src/games/challenge/standings.ts';
import type { Context } from '../src/games/context.ts';
import { readShares } from '../src/games/daily/shares.ts';
import { readDuel, showDuel } from '../src/games/duel/loading.ts';
import { forgetMessage, postedOf, redrawSoon } from '../src/games/live.ts';
import type { Venue } from '../src/games/model.ts';
import { showAgain } from '../src/games/play/saving.ts';
import type { Posted, Subject, TaskOf } from '../src/games/tasks.ts';
import type { Transaction } from '../src/store/transaction.ts';
import { boardView } from '../src/views/board.ts';
import type { Say } from '../src/views/catalogue.ts';
import { challengeView } from '../src/views/challenge.ts';
import { duelView } from '../src/views/duel.ts';
import { sharesView } from '../src/views/shares.ts';
import { note, type View } from '../src/views/view.ts';
import type { Scope } from './scope.ts';

type Drawer = (
  context: Context,
  tx: Transaction,
  id: string,
  say: Say,
  venue: Venue,
) => Promise<View | undefined>;

const DRAWERS: Readonly<Record<Subject['kind'], Drawer>> = {
  async game(context, tx, id, say, venue) {
    const shown = await showAgain(context, tx, id);
    return shown && boardView(say, shown, { venue });
  },
  async challenge(_, tx, id, say, venue) {
    const challenge = await loadChallenge(tx, id);
    return challenge && challengeView(say, await standingsOf(tx, challenge), venue);
  },
  async duel(_, tx, id, say, venue) {
    const duel = await readDuel(tx, id);
    return duel && duelView(say, await showDuel(tx, duel), venue);
  },
  async shares(_, tx, id, say) {
    const shares = await readShares(tx, id);
    return shares && sharesView(say, shares);
  },
};

function edit(
  { outbound, messages, languages, context }: Scope,
  posted: Posted,
  view: View,
): Promise<Obstacle | undefined> {
  const message = messages.of(languages.sayIn(posted.locale), view, String(context.clock()));
  return outbound.edit({ ...posted, mayEdit: posted.venue.mayEdit }, message);
}

/** Brings a subject's message up to date. One that cannot be edited is forgotten until its next press. */
export async function redraw(scope: Scope, { subject }: TaskOf<'redraw'>): Promise<void> {
  const { context, languages, log } = scope;
  const [posted, view] = await context.store.transact(async (tx) => {
    const at = await postedOf(tx, subject);
    return [
      at,
      at && (await DRAWERS[subject.kind](context, tx, subject.id, languages.sayIn(at.locale), at.venue)),
    ] as const;
  });
  const obstacle = posted && view && (await edit(scope, posted, view));
  if (!obstacle) return;
  log.debug({ subject: subject.kind, obstacle }, 'A message cannot be edited');
  await context.store.transact(async (tx) => {
    if ((await postedOf(tx, subject))?.id === posted.id) forgetMessage(tx, subject);
  });
}

/** Takes the picture and the buttons off a message whose subject has moved. A press may bring it back meanwhile. */
export async function retire(scope: Scope, { subject, posted }: TaskOf<'retire'>): Promise<void> {
  const { context, languages } = scope;
  const isLive = async (tx: Transaction): Promise<boolean> => (await postedOf(tx, subject))?.id === posted.id;
  if (!(await context.store.transact(isLive)))
    await edit(scope, posted, note(subtext(languages.sayIn(posted.locale)('notice.moved'))));
  await context.store.transact(async (tx) => {
    if (await isLive(tx)) await redrawSoon(tx, subject);
  });
}
