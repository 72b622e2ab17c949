import { channelMention } from 'discord.js';
import type { Actor, Tx } from '../../core/context.ts';
import { forgetMessage, liveMessageOf, noteMessage, redrawSoon } from '../../core/live/messages.ts';
import type { Refusal } from '../../core/requests/refusal.ts';
import {
  both,
  type DuelShown,
  engagementOf,
  holdDuel,
  inDuel,
  other,
  readDuel,
  showDuel,
} from '../duel/index.ts';
import { tournamentButton } from './buttons.ts';
import { callMatch } from './calls.ts';
import { noTournament } from './entering.ts';
import { FORMATS, paired } from './formats/pairing.ts';
import { TOURNAMENT_MS } from './limits.ts';
import type { Tournament } from './records.ts';
import { saveTournament } from './saving.ts';
import { callKey, isAwaited, isOut, playersOf, seedOf, sideIn, withMatch } from './tournament.ts';

/** A tournament, and the index of one of its matches. */
export interface MatchShown {
  readonly tournament: Tournament;
  readonly index: number;
}

/** What a press of Ready led to: the match as it stands, and its duel if that has begun. */
export interface Readied extends MatchShown {
  readonly kind: 'match';
  readonly duel?: DuelShown | undefined;
  /** The call could not be posted, so the press's own answer must show the duel. */
  readonly needsPost?: boolean;
}

/** Whether a Ready still stands. A league's lapses, though it still counts for a walkover. */
const stands = (tx: Tx, { format }: Tournament, readyAt: number | null): boolean =>
  readyAt !== null && (FORMATS[format].isNight || tx.now - readyAt < TOURNAMENT_MS.leagueReady);

/**
 * Notes that the actor is ready, and begins duel `id` if both are. It takes over the call's message, which the press
 * may be `on`. With no such message it is played in the tournament's channel.
 */
export async function getReady(
  tx: Tx,
  before: Tournament,
  index: number,
  actor: Actor,
  id: string,
  on: string | undefined,
): Promise<Readied | Refusal> {
  const match = before.matches[index];
  const side = match && sideIn(match, seedOf(before, actor.id));
  if (!match || side === undefined) return noTournament('not-yours');
  const players = playersOf(before, match);
  if (!players || !isAwaited(match) || before.stage !== 'running') {
    const duel = match.duel ? await readDuel(tx, match.duel) : undefined;
    return { kind: 'match', tournament: before, index, duel: duel && (await showDuel(tx, duel)) };
  }
  // During a pause, the walkover against one who is out has not been entered yet.
  if (match.seeds?.some((seed) => seed !== null && isOut(before, seed)))
    return { kind: 'match', tournament: paired(before), index };
  const engagement = await engagementOf(tx, actor);
  if (engagement) {
    await saveTournament(tx, withMatch(before, index, { call: { ...match.call, wasHeldUp: true } }));
    return inDuel(engagement);
  }

  // On a night, an opponent who has gone into another duel must press again.
  const isAway = Boolean(await engagementOf(tx, players[other(side)]));
  const isHeldUp = isAway && FORMATS[before.format].isNight;
  const call = {
    ...match.call,
    wasHeldUp: isHeldUp || match.call.wasHeldUp,
    ready: both((one) => (one === side ? tx.now : isHeldUp ? null : match.call.ready[one])),
    at: match.call.at ?? (on ? { channel: actor.channel, message: on } : undefined),
  };
  const key = callKey(before, index);
  if (isAway || !stands(tx, before, call.ready[other(side)])) {
    const quietFor = TOURNAMENT_MS[match.call.ready[side] === null ? 'leagueReady' : 'leaguePing'];
    const nudges = !FORMATS[before.format].isNight && tx.now - call.since >= quietFor;
    const tournament = nudges ? await callMatch(tx, before, index, call) : withMatch(before, index, { call });
    await saveTournament(tx, tournament);
    if (!on) await redrawSoon(tx, key);
    return { kind: 'match', tournament, index };
  }

  const known = await liveMessageOf(tx, key);
  const message = !on || known?.id === on ? known : undefined;
  if (!on && !message && actor.channel !== before.channel)
    return noTournament('elsewhere', { channel: channelMention(before.channel) });
  const channel = message?.channel ?? actor.channel;
  const event = {
    id: before.id,
    title: before.name,
    button: tournamentButton({ id: before.id, what: 'show' }),
  };
  const duel = await holdDuel(
    tx,
    both((one) => (one === side ? actor : players[one])),
    { id, channel, stepMs: before.stepMs, event, locale: before.locale },
  );
  forgetMessage(tx, key);
  // An edit of the call may be on its way, so the board is drawn once more in any case.
  if (message) await noteMessage(tx, { kind: 'duel', id }, message, true);
  const board = on ?? message?.id;
  const tournament = withMatch(before, index, {
    duel: id,
    call: { ...call, at: board ? { channel, message: board } : undefined },
  });
  await saveTournament(tx, tournament);
  return { kind: 'match', tournament, index, duel, needsPost: !board };
}
