// A tournament's post, and the copy that a member gets with their own place in it.

import { subtext } from 'discord.js';
import type { Actor } from '../../../core/context.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dotted, fullTime, lines, sentences } from '../../../core/ui/format.ts';
import { listed } from '../../../core/ui/listing.ts';
import { type Menu, menu } from '../../../core/ui/menus.ts';
import { MEDALS } from '../../../core/ui/rows.ts';
import { type Control, control, rowsFrom, type View } from '../../../core/ui/view.ts';
import type { ThemeName } from '../../../render/scene.ts';
import { bringControl, clockText } from '../../duel/index.ts';
import { manageButton, readyButton, tournamentButton } from '../buttons.ts';
import { seedsSoFar } from '../formats/knockout.ts';
import { FORMATS, isOpenToJoin, podiumOf } from '../formats/pairing.ts';
import { TOURNAMENT_MS } from '../limits.ts';
import type { Tournament } from '../records.ts';
import {
  isAwaited,
  isFinished,
  isOut,
  isUpcoming,
  openMatchOf,
  roundOf,
  seedOf,
  seedWho,
  sideIn,
  wasRemoved,
} from '../tournament.ts';
import { pageCount, pageFor, pageOf } from './standings.ts';
import { entrantName, matchLine, titleOf } from './words.ts';

/** As many as leave the post short enough for a phone. */
const MAX_LISTED = 32;

function statusOf(say: Translate, tournament: Tournament): string {
  const { stage, format, startsAt, isPaused, isMuted } = tournament;
  const { players, isNight } = FORMATS[format];
  const details = { time: fullTime(startsAt), minutes: TOURNAMENT_MS.checkIn / 60_000, ...players };
  return lines(
    isUpcoming(tournament) && say(`tournament.about-${format}`),
    stage === 'over'
      ? podiumLines(say, tournament)
      : stage !== 'running' && say(`tournament-stage.${stage}`, details),
    stage === 'sign-up' && isNight && say('tournament.check-in-opens', details),
    isPaused && `⏸️ ${say('tournament.paused')}`,
    isMuted && !isPaused && !isFinished(tournament) && `⚠️ ${say('tournament.muted')}`,
  );
}

/** The first three, with their medals. */
export const podiumLines = (say: Translate, tournament: Tournament): string =>
  lines(
    ...podiumOf(tournament).map(
      ({ place, seed }) => `${MEDALS[place - 1]} **${entrantName(say, tournament, seed)}**`,
    ),
  ) || say('tournament.unwon');

function entrantLines(say: Translate, tournament: Tournament): string {
  const { entrants, format, stage } = tournament;
  const names = entrants.map(({ isCheckedIn }, seed) =>
    sentences(isCheckedIn && stage === 'check-in' && '✅', entrantName(say, tournament, seed)),
  );
  return say('tournament.entrants', {
    count: entrants.length,
    max: FORMATS[format].players.max,
    list: listed(say, names, MAX_LISTED, ', '),
  });
}

/** All of it but the buttons that depend on who is reading. */
function bodyOf(say: Translate, tournament: Tournament, asked: number): View & { paging: Control[] } {
  const { id, stage, format, stepMs, repeatsFrom, rounds, matches } = tournament;
  const pages = matches.length > 0 ? pageCount(tournament) : 0;
  const page = Math.max(1, Math.min(asked, pages));
  const standings = pages > 0 ? pageOf(say, tournament, page) : undefined;
  const turn = (label: string, to: number): Control =>
    control(say(label), tournamentButton({ id, what: 'show', page: to }), 'plain', to >= 1 && to <= pages);
  return {
    text: lines(
      `### ${titleOf(tournament)}`,
      subtext(
        dotted(
          say(`tournament.${format}`),
          stage === 'running' && pages > 0
            ? say('tournament.round', { round: roundOf(tournament), rounds })
            : say('tournament.clock', { clock: clockText(say, stepMs) }),
          repeatsFrom && say('tournament.weekly'),
          pages > 1 && say('leaderboard.page', { page, pages }),
        ),
      ),
      statusOf(say, tournament),
      standings?.text,
      !standings && !isFinished(tournament) && entrantLines(say, tournament),
    ),
    chart: standings?.chart,
    paging: pages > 1 ? [turn('button.previous', page - 1), turn('button.next', page + 1)] : [],
  };
}

const joinControl = (say: Translate, { id, stage }: Tournament): Control =>
  control(
    say(stage === 'check-in' ? 'button.check-in' : 'button.join'),
    tournamentButton({ id, what: 'join' }),
    'good',
  );

const leaveControl = (say: Translate, { id }: Tournament): Control =>
  control(say('button.leave'), tournamentButton({ id, what: 'ask-leave' }));

const manageControl = (say: Translate, { id }: Tournament): Control =>
  control(say('button.manage'), manageButton({ id }));

const csvControl = (say: Translate, tournament: Tournament): Control | false =>
  isFinished(tournament) &&
  tournament.matches.length > 0 &&
  control(say('button.csv'), tournamentButton({ id: tournament.id, what: 'csv' }));

/** The post that everybody sees. */
export function tournamentView(say: Translate, tournament: Tournament): View {
  const { id, stage } = tournament;
  const { paging, ...body } = bodyOf(
    say,
    tournament,
    tournament.matches.length > 0 ? pageFor(tournament) : 1,
  );
  return {
    ...body,
    caption: isOpenToJoin(tournament) ? subtext(say('tournament.consent')) : undefined,
    rows: rowsFrom([
      paging,
      [
        stage === 'running' &&
          control(say('button.my-match'), tournamentButton({ id, what: 'show' }), 'main'),
        isOpenToJoin(tournament) && joinControl(say, tournament),
        isUpcoming(tournament) && leaveControl(say, tournament),
        csvControl(say, tournament),
        (!isFinished(tournament) || stage === 'over') && manageControl(say, tournament),
      ],
    ]),
  };
}

/** Where a member stands, in a sentence or two. */
function placeOf(say: Translate, tournament: Tournament, member: string): string {
  const { stage, entrants, matches, format } = tournament;
  const seed = seedOf(tournament, member);
  if (seed === undefined)
    return say(wasRemoved(tournament, member) ? 'tournament-you.out' : 'tournament-you.outside');
  if (isUpcoming(tournament))
    return say(
      `tournament-you.${stage === 'sign-up' ? 'joined' : entrants[seed]?.isCheckedIn ? 'checked-in' : 'check-in'}`,
    );
  const wins = matches.filter((match) => seedWho('won', match) === seed).length;
  if (isFinished(tournament)) return say('tournament-you.finished', { wins });
  if (isOut(tournament, seed)) return say('tournament-you.out');
  const match = matches[openMatchOf(tournament, seed) ?? -1];
  if (match?.call)
    return lines(
      say(match.duel ? 'tournament-you.playing' : 'tournament-you.called'),
      matchLine(say, tournament, match),
    );
  const hasMore =
    FORMATS[format].table ||
    matches.some((one, index) => !one.result && seedsSoFar(tournament, index).includes(seed));
  const latest = matches.findLast((one) => one.result && sideIn(one, seed) !== undefined);
  return lines(
    latest && matchLine(say, tournament, latest),
    say(hasMore ? 'tournament-you.waiting' : 'tournament-you.knocked-out', { wins }),
  );
}

/** Who is reading a private copy. */
export interface Reader {
  readonly actor: Actor;
  readonly isAdmin: boolean;
  readonly theme: ThemeName;
  /** Every tournament of the server's. */
  readonly all: readonly Tournament[];
}

/** A member's own copy: where they stand, and the way to their match. */
export function ownView(
  say: Translate,
  tournament: Tournament,
  { actor, isAdmin, theme, all }: Reader,
  page: number | undefined,
): View {
  const seed = seedOf(tournament, actor.id);
  const { id, stage, entrants, matches } = tournament;
  const { paging, text, chart } = bodyOf(
    say,
    tournament,
    page ?? (matches.length > 0 ? pageFor(tournament, seed) : 1),
  );
  const index = stage === 'running' && !entrants[seed ?? -1]?.out ? openMatchOf(tournament, seed) : undefined;
  const [match, own] = [matches[index ?? -1], entrants[seed ?? -1]];
  const mayJoin =
    isOpenToJoin(tournament) &&
    !wasRemoved(tournament, actor.id) &&
    (!own || own.out === 'left' || (stage === 'check-in' && !own.isCheckedIn));
  const others = all.map((one) => ({
    label: one.name,
    button: tournamentButton({ id: one.id, what: 'show' }),
    isChosen: one.id === id,
  }));
  return {
    text,
    chart: theme === 'text' ? undefined : chart,
    caption: placeOf(say, tournament, actor.id),
    rows: rowsFrom<Control | Menu>([
      [others.length > 1 && menu('tournament', say('mode.tournament'), others)],
      paging,
      [
        index !== undefined &&
          match &&
          isAwaited(match) &&
          control(say('button.ready'), readyButton({ id, match: index }), 'good'),
        match?.duel !== undefined &&
          actor.channel === (match.call?.at?.channel ?? tournament.channel) &&
          bringControl(say, match.duel),
        mayJoin && joinControl(say, tournament),
        own && !own.out && !isFinished(tournament) && leaveControl(say, tournament),
        csvControl(say, tournament),
        isAdmin && manageControl(say, tournament),
      ],
    ]),
  };
}
