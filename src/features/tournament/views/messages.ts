// The new messages of a tournament: the check-in, each match's call, and the end.

import { subtext, userMention } from 'discord.js';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { csvOf, textCell } from '../../../core/ui/csv.ts';
import { dotted, fullTime, lines, relativeTime } from '../../../core/ui/format.ts';
import { control, note, type View } from '../../../core/ui/view.ts';
import { both, type Side } from '../../duel/index.ts';
import { leaderboardButton } from '../../leaderboards/index.ts';
import { readyButton, tournamentButton } from '../buttons.ts';
import { FORMATS } from '../formats/pairing.ts';
import { TOURNAMENT_MS } from '../limits.ts';
import type { MatchShown } from '../ready.ts';
import type { Tournament } from '../records.ts';
import { isAwaited, playersOf } from '../tournament.ts';
import { podiumLines } from './post.ts';
import { matchLine, roundName, titleOf } from './words.ts';

/** Pings those who have yet to check in. */
export const checkInView = (say: Translate, tournament: Tournament, members: readonly string[]): View => ({
  text: lines(
    `**${titleOf(tournament)}**`,
    say('tournament-stage.check-in', { time: fullTime(tournament.startsAt) }),
    members.map(userMention).join(' '),
  ),
  notifies: members,
  rows: [[control(say('button.check-in'), tournamentButton({ id: tournament.id, what: 'join' }), 'good')]],
});

/** A match until its duel takes the message over. It pings those who are not standing by. */
export function callView(say: Translate, { tournament, index }: MatchShown): View {
  const { id, stage, format, isPaused, matches } = tournament;
  const match = matches[index];
  const players = match && playersOf(tournament, match);
  const heading = dotted(`**${titleOf(tournament)}**`, match && roundName(say, tournament, index));
  const back = control(say('button.event'), tournamentButton({ id, what: 'show' }));
  if (!match || !players || !isAwaited(match) || stage !== 'running')
    return note(
      lines(
        heading,
        match?.result || match?.duel ? matchLine(say, tournament, match) : say('match-call.void'),
      ),
      back,
    );

  const { ready, due, since } = match.call;
  const { isNight } = FORMATS[format];
  function playerLine(side: Side): string {
    const at = ready[side];
    const state =
      at === null
        ? '⏳'
        : isNight
          ? `✅ ${say('match-call.ready')}`
          : say('match-call.lapses', { time: relativeTime(at + TOURNAMENT_MS.leagueReady) });
    return `${userMention(players?.[side].id ?? '')} ${state}`;
  }
  return {
    text: lines(
      heading,
      ...both(playerLine),
      isPaused
        ? `⏸️ ${say('tournament.paused')}`
        : say(isNight ? 'match-call.night' : 'match-call.league', { time: relativeTime(due) }),
    ),
    notifies: players.filter((_, side) => (ready[side] ?? 0) < since).map((player) => player.id),
    rows: [[control(say('button.ready'), readyButton({ id, match: index }), 'good'), back]],
  };
}

/** Every match that had a player. An id is written as a mention, or it would be rounded. */
export function matchesFile({ id, entrants, matches }: Tournament): NonNullable<View['file']> {
  const rows = matches.flatMap(({ round, seeds, result }) => {
    const [first, second] = both((side) => entrants[seeds?.[side] ?? -1]);
    if (!first && !second) return [];
    return {
      first: textCell(first?.name),
      second: textCell(second?.name),
      first_member: first?.id ? userMention(first.id) : '',
      second_member: second?.id ? userMention(second.id) : '',
      round,
      winner: result?.winner === undefined ? '' : result.winner === 0 ? 'first' : 'second',
      first_rounds: result?.rounds?.[0] ?? '',
      second_rounds: result?.rounds?.[1] ?? '',
      result: result?.how ?? 'unplayed',
    };
  });
  return { name: `tournament-${id}.csv`, text: csvOf(rows) };
}

/** The podium with every match as a file, or why there is none. It pings nobody. */
export function endingView(say: Translate, tournament: Tournament): View {
  const { id, stage, format, entrants } = tournament;
  const heading = `### ${titleOf(tournament)}`;
  if (stage !== 'over')
    return note(lines(heading, say(`tournament-stage.${stage}`, FORMATS[format].players)));
  return {
    text: lines(
      heading,
      podiumLines(say, tournament),
      subtext(say('tournament.players', { players: entrants.length })),
    ),
    file: matchesFile(tournament),
    rows: [
      [
        control(say('button.event'), tournamentButton({ id, what: 'show' })),
        control(say('button.leaderboard'), leaderboardButton('tournament', 'all')),
      ],
    ],
  };
}
