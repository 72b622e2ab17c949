// What admins press and type.

import { PermissionsBitField } from 'discord.js';
import { type Actor, type Context, transact } from '../../core/context.ts';
import { live } from '../../core/live/messages.ts';
import { checkChannel } from '../../core/people/servers.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { adminsOnly, asAdmin, audit } from '../../core/requests/guards.ts';
import { choiceOption, flagOption, required, textOption } from '../../core/requests/options.ts';
import type { Refusal } from '../../core/requests/refusal.ts';
import { ephemeral, forEveryone, inPlace, type Reply, refuse, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { lines } from '../../core/ui/format.ts';
import { oneLine } from '../../core/ui/names.ts';
import { note } from '../../core/ui/view.ts';
import { CLOCKS, clockOption } from '../duel/index.ts';
import { readStart, startEcho, startOption } from '../time-zone/index.ts';
import { adminTournamentButton, manageButton } from './buttons.ts';
import { LIVE_TOURNAMENT } from './command.ts';
import { noTournament, onTournament } from './entering.ts';
import { FORMATS } from './formats/pairing.ts';
import { TOURNAMENT_MS, TOURNAMENTS } from './limits.ts';
import { manage } from './managing.ts';
import { FORMAT_NAMES, type Tournament } from './records.ts';
import { type Booking, bookTournament, saveAndAdvance, tournamentsOf } from './saving.ts';
import { isFinished } from './tournament.ts';
import { entrantView, manageView, orderQuestion } from './views/admin.ts';
import { tournamentView } from './views/post.ts';

const WANTED = [
  'ViewChannel',
  'SendMessages',
  'AttachFiles',
  'CreatePublicThreads',
  'SendMessagesInThreads',
  'ReadMessageHistory',
] as const;

/** What the bot lacks in the channel, in words and with a link that grants it. */
function lacksIn({
  origin,
  outbound,
  actor,
  say,
}: RequestContext): { isFatal: boolean; text: string } | undefined {
  const held = new PermissionsBitField(BigInt(origin.botPermissions));
  const needless = actor.parent ? ['SendMessages', 'CreatePublicThreads'] : [];
  const missing = WANTED.filter((name) => !held.has(name) && !needless.includes(name));
  if (missing.length === 0) return undefined;
  const link = new URL(outbound.servers.invite);
  link.searchParams.set('permissions', String(PermissionsBitField.resolve(WANTED)));
  link.searchParams.set('guild_id', actor.scope);
  const isFatal = missing.some(
    (name) => name === 'ViewChannel' || name === (actor.parent ? 'SendMessagesInThreads' : 'SendMessages'),
  );
  const permissions = missing.map((name) => `**${say(`permission.${name}`)}**`).join(', ');
  return {
    isFatal,
    text: say(isFatal ? 'tournament.cannot-hold' : 'tournament.lacks', { permissions, link: `<${link}>` }),
  };
}

const book = (context: Context, actor: Actor, booking: Booking): Promise<Tournament | Refusal> =>
  transact(context, async (tx) => {
    const all = await tournamentsOf(tx, actor.scope);
    const heardBefore = all.find(({ id }) => id === booking.id);
    if (heardBefore) return heardBefore;
    if (all.filter((one) => !isFinished(one)).length >= TOURNAMENTS.atOnce)
      return noTournament('too-many', TOURNAMENTS);
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;
    const tournament = {
      ...(await bookTournament(tx, booking)),
      lacksThreads: actor.parent ? true : undefined,
    };
    await saveAndAdvance(tx, tournament);
    return tournament;
  });

/** `/tuft-admin tournament` */
export const holdCommand: Subcommand = subcommand({
  name: 'tournament',
  options: {
    name: required(textOption(TOURNAMENTS.nameLength)),
    format: choiceOption(FORMAT_NAMES),
    start: startOption,
    clock: clockOption,
    weekly: flagOption,
  },
  async run(
    request,
    { name, format = 'knockout', start, clock = FORMATS[format].isNight ? 'fast' : 'slow', weekly },
  ) {
    const { id, context, actor } = request;
    const typed = start
      ? await readStart(request, start, TOURNAMENTS.daysAhead)
      : context.clock() + TOURNAMENT_MS.usualStart;
    const lacks = lacksIn(request);
    if (typeof typed === 'string') return ephemeral(typed);
    if (!oneLine(name)) return refuse(request, noTournament('name'));
    if (typed < context.clock() + 60_000) return refuse(request, noTournament('too-soon'));
    if (weekly && !FORMATS[format].isNight) return refuse(request, noTournament('weekly-league'));
    if (lacks?.isFatal) return ephemeral(lacks.text);

    const { locale } = request.sharedLanguage();
    const booking = {
      id,
      scope: actor.scope,
      channel: actor.channel,
      locale,
      name: oneLine(name),
      format,
      stepMs: CLOCKS[clock],
      startsAt: typed,
      repeatsFrom: weekly ? typed : undefined,
    };
    const tournament = await book(context, actor, booking);
    if ('kind' in tournament) return refuse(request, tournament);
    const advice = lines(start && (await startEcho(request, typed)), lacks?.text);
    const reply = forEveryone(request, 'post', (say) => tournamentView(say, tournament));
    return {
      ...live(request, reply, LIVE_TOURNAMENT, id, tournament),
      followUp: advice ? note(advice) : undefined,
    };
  },
});

async function pressManage(request: RequestContext, { id }: FieldsOf<typeof manageButton>): Promise<Reply> {
  const {
    context,
    actor,
    say,
    picks: [member],
  } = request;
  const found = await onTournament(context, actor, id, async (_, tournament) => tournament);
  if ('kind' in found) return refuse(request, found);
  return inPlace(request)(member ? entrantView(say, found, member) : manageView(say, found));
}

async function pressOrder(
  request: RequestContext,
  { id, sure, ...order }: FieldsOf<typeof adminTournamentButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  const isSure = sure || order.what === 'resume';
  const found = await onTournament(context, actor, id, async (tx, tournament) =>
    isSure ? manage(tx, tournament, order) : tournament,
  );
  if ('kind' in found) return refuse(request, found);
  if (!isSure) return update(orderQuestion(say, found, order));
  audit(request, 'Changed a tournament', { tournament: id, ...order });
  return update(manageView(say, found, `✅ ${say(`tournament-done.${order.what}`)}`));
}

/** Manage is on the post, and all else on an admin's private message. */
export const MANAGE_BUTTONS: readonly ButtonHandler[] = [
  manageButton.handle(adminsOnly(pressManage)),
  adminTournamentButton.handle(asAdmin(pressOrder)),
];
