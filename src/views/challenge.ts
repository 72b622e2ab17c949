import { subtext } from 'discord.js';
import type { Puzzle } from '../engine/puzzle.ts';
import { CHALLENGE_OPTIONS } from '../games/limits.ts';
import type { ThemeName, Venue } from '../games/model.ts';
import type { ChallengeStandings } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { bestLineView } from './coach.ts';
import { arrows, dotted, lines, relativeTime } from './format.ts';
import { ownRank, rowLines } from './standings.ts';
import { type Control, confirmation, control, inRows, note, rowsFrom, type View } from './view.ts';

/** Asks the channel to play, from the end of a game. */
export const challengeControl = (say: Say, { hasCompany }: Venue): Control | false =>
  hasCompany && control(say('button.challenge'), { kind: 'offer-challenge' });

/** Asks before a challenge is posted. */
export const offerView = (say: Say): View =>
  confirmation(
    say,
    say('challenge.offer', {
      boards: CHALLENGE_OPTIONS.boards.usual,
      minutes: CHALLENGE_OPTIONS.minutes.usual,
    }),
    control(say('button.post-challenge'), { kind: 'post-challenge' }, 'good'),
  );

/** A challenge's post: the standings while it runs, and afterwards the podium and the boards. */
export function challengeView(
  say: Say,
  { challenge, isOver, players, rows, own }: ChallengeStandings,
  venue: Venue,
): View {
  const { id, boards, endsAt } = challenge;
  const standings = control(say('button.standings'), { kind: 'challenge', challenge: id, what: 'standings' });
  const table = lines(
    rows.length > 0 ? rowLines(say, rows, 'tally') : say(isOver ? 'challenge.unplayed' : 'challenge.empty'),
    players > rows.length && subtext(say('challenge.players', { players })),
    own && `\n${ownRank(say, own)}`,
  );
  if (!isOver) {
    return note(
      lines(
        `### ${say('challenge.heading', { boards: boards.length })}`,
        say('challenge.rules', { time: relativeTime(endsAt) }),
        table,
        !venue.mayEdit && subtext(say('challenge.refresh')),
      ),
      control(say('button.play'), { kind: 'challenge', challenge: id, what: 'play' }, 'main'),
      standings,
    );
  }
  const revealed = boards.map((puzzle, index) =>
    lines(boardTitle(say, index + 1, puzzle), arrows(puzzle.line)),
  );
  const shows = boards.map((_, index) =>
    control(say('challenge.board', { number: index + 1 }), {
      kind: 'challenge-board',
      challenge: id,
      number: index + 1,
      what: 'line',
    }),
  );
  return {
    text: lines(`### ${say('challenge.over')}`, table, `\n${say('challenge.lines')}`, ...revealed),
    rows: rowsFrom([...inRows(shows, 3), [standings, challengeControl(say, venue)]]),
  };
}

const boardTitle = (say: Say, number: number, { line }: Puzzle): string =>
  dotted(`**${say('challenge.board', { number })}**`, say('title.par', { par: line.length }));

/** One board of a challenge that is over. */
export const revealView = (
  say: Say,
  challenge: string,
  number: number,
  puzzle: Puzzle,
  theme: ThemeName,
): View =>
  bestLineView(say, boardTitle(say, number, puzzle), puzzle, theme, [
    control(say('button.copy'), { kind: 'challenge-board', challenge, number, what: 'copy' }),
  ]);
