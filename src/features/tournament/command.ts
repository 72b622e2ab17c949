// What members press and type.

import { userMention } from 'discord.js';
import { DAY_MS } from '../../core/calendar.ts';
import { type Actor, type Tx, transact } from '../../core/context.ts';
import type { Offer } from '../../core/feature.ts';
import { type LiveType, live, redrawSoon } from '../../core/live/messages.ts';
import { readTheme } from '../../core/people/members.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { ephemeral, forEveryone, inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { lines, relativeTime } from '../../core/ui/format.ts';
import { confirmation, control } from '../../core/ui/view.ts';
import { duelReply } from '../duel/index.ts';
import { readyButton, tournamentButton } from './buttons.ts';
import { dropOut, joinTournament, noTournament, onTournament } from './entering.ts';
import { FORMATS, isOpenToJoin } from './formats/pairing.ts';
import { TOURNAMENTS } from './limits.ts';
import { getReady, type MatchShown } from './ready.ts';
import { TOURNAMENT, type Tournament } from './records.ts';
import { tournamentsOf } from './saving.ts';
import { callKey, isFinished, isUpcoming, openMatchOf, seedOf, wasRemoved } from './tournament.ts';
import { callView, matchesFile } from './views/messages.ts';
import { ownView, tournamentView } from './views/post.ts';
import { titleOf } from './views/words.ts';

/** A tournament's post. */
export const LIVE_TOURNAMENT: LiveType<Tournament> = {
  kind: 'tournament',
  keptDays: TOURNAMENTS.daysAhead + TOURNAMENTS.keptDays,
  read: (tx, id) => tx.get(TOURNAMENT, id),
  view: tournamentView,
};

/** A match's call, by `tournament.index`. */
export const LIVE_CALL: LiveType<MatchShown> = {
  kind: 'match',
  keptDays: TOURNAMENTS.keptDays,
  async read(tx, key) {
    const [id = '', index] = key.split('.');
    const tournament = await tx.get(TOURNAMENT, id);
    // Once there is a duel, the message is its board.
    return tournament && !tournament.matches[Number(index)]?.duel
      ? { tournament, index: Number(index) }
      : undefined;
  },
  view: callView,
};

/** The one in which a member has a match, or else has a place, or else that comes next. */
function mostPressing(all: readonly Tournament[], member: string): Tournament | undefined {
  const open = all.filter((one) => !isFinished(one)).sort((a, b) => a.startsAt - b.startsAt);
  const entered = open
    .filter((one) => seedOf(one, member) !== undefined)
    .sort((a, b) => Number(FORMATS[b.format].isNight) - Number(FORMATS[a.format].isNight));
  return (
    entered.find((one) => openMatchOf(one, seedOf(one, member)) !== undefined) ??
    entered[0] ??
    open[0] ??
    all[0]
  );
}

/** That one, unless it is over or closed to the actor. */
export async function offerTournament(tx: Tx, { id, scope }: Actor): Promise<Offer | undefined> {
  const tournament = mostPressing(await tournamentsOf(tx, scope), id);
  if (
    !tournament ||
    isFinished(tournament) ||
    wasRemoved(tournament, id) ||
    (seedOf(tournament, id) === undefined && !isOpenToJoin(tournament))
  )
    return undefined;
  const details = { name: titleOf(tournament), time: relativeTime(tournament.startsAt) };
  return {
    text: (say) => say(isUpcoming(tournament) ? 'offer.tournament-soon' : 'offer.tournament-on', details),
    control: (say) => control(say('button.event'), tournamentButton({ id: tournament.id, what: 'show' })),
    urgent: tournament.startsAt - tx.now < DAY_MS ? 2 : undefined,
  };
}

async function showOwn(request: RequestContext, id?: string, page?: number): Promise<Reply> {
  const { context, actor, isAdmin, say } = request;
  const all = await context.store.glance((records) => tournamentsOf(records, actor.scope));
  const tournament = id ? all.find((one) => one.id === id) : mostPressing(all, actor.id);
  if (!tournament) return refuse(request, noTournament(id ? 'gone' : 'none', { days: TOURNAMENTS.keptDays }));
  return inPlace(request)(
    ownView(say, tournament, { actor, isAdmin, all, theme: await readTheme(context, actor.id) }, page),
  );
}

/** `/tuft tournament` */
export const tournamentCommand: Subcommand = subcommand({
  name: 'tournament',
  run: (request) => showOwn(request),
});

async function pressOnTournament(
  request: RequestContext,
  { id, what, page }: FieldsOf<typeof tournamentButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  if (!id || what === 'show') return showOwn(request, id, page);
  const found = await onTournament(context, actor, id, async (tx, tournament) => {
    if (what === 'join') return joinTournament(tx, tournament, actor);
    return what === 'leave' ? dropOut(tx, tournament, actor.id, 'left') : tournament;
  });
  if ('kind' in found) return refuse(request, found);
  if (what === 'csv') return ephemeral({ text: titleOf(found), file: matchesFile(found) });
  if (what !== 'ask-leave' || seedOf(found, actor.id) === undefined) return showOwn(request, id);
  const sure = control(say('button.sure'), tournamentButton({ id, what: 'leave' }), 'danger');
  return ephemeral(
    confirmation(say, say(isUpcoming(found) ? 'tournament-ask.withdraw' : 'tournament-ask.leave'), sure),
  );
}

/** Two who press Ready together can be answered in the wrong order, and then the call has covered the board. */
async function yieldToBoard(tx: Tx, id: string, match: number): Promise<boolean> {
  const duel = (await tx.get(TOURNAMENT, id))?.matches[match]?.duel;
  if (duel) await redrawSoon(tx, { kind: 'duel', id: duel });
  return duel !== undefined;
}

/** On the call itself, the answer is the call as it now stands, or the duel in its place. */
async function pressReady(
  request: RequestContext,
  { id, match }: FieldsOf<typeof readyButton>,
): Promise<Reply> {
  const { context, actor, onPrivateMessage, pressed } = request;
  const on = onPrivateMessage ? undefined : pressed;
  const found = await onTournament(context, actor, id, (tx, tournament) =>
    getReady(tx, tournament, match, actor, request.id, on),
  );
  if (found.kind !== 'match') return refuse(request, found);
  const { tournament, duel, needsPost } = found;
  if (duel && on && duel.duel.channel === actor.channel) return duelReply(request, 'update', duel);
  if (duel && needsPost) {
    const reply = duelReply(request, 'post', duel);
    const opponents = duel.duel.players.flatMap((player) =>
      player.id === actor.id ? [] : (player.id ?? []),
    );
    return {
      ...reply,
      view: {
        ...reply.view,
        text: lines(reply.view.text, ...opponents.map(userMention)),
        notifies: opponents,
      },
    };
  }
  if (!on) return showOwn(request, id);
  const reply = forEveryone(request, 'update', (say) => callView(say, found), tournament.locale);
  const { onSent } = live(request, reply, LIVE_CALL, callKey(tournament, match).id, found);
  return {
    ...reply,
    onSent: (message) =>
      transact(context, (tx) => yieldToBoard(tx, id, match)).then((hasBegun) =>
        hasBegun ? undefined : onSent?.(message),
      ),
  };
}

/** The buttons that members press. */
export const TOURNAMENT_BUTTONS: readonly ButtonHandler[] = [
  tournamentButton.handle(pressOnTournament),
  readyButton.handle(pressReady),
];
