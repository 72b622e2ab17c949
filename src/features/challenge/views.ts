import { subtext } from 'discord.js';
import type { Translate } from '../../core/ui/catalogue.ts';
import { arrows, dotted, fullTime, lines, relativeTime } from '../../core/ui/format.ts';
import { literal } from '../../core/ui/names.ts';
import { MEDALS, ownRank, rowLines } from '../../core/ui/rows.ts';
import {
  challengeControl,
  confirmation,
  control,
  inRows,
  note,
  rowsFrom,
  type View,
  type Where,
} from '../../core/ui/view.ts';
import type { Puzzle } from '../../engine/puzzle.ts';
import type { ThemeName } from '../../render/scene.ts';
import { bestLineView } from '../play/index.ts';
import { challengeBoardButton, challengeButton, postChallengeButton } from './buttons.ts';
import { CHALLENGE_OPTIONS, type Challenge } from './records.ts';
import type { ChallengeStandings } from './standings.ts';

/** Asks before a challenge is posted. */
export const offerView = (say: Translate): View =>
  confirmation(
    say,
    say('challenge.offer', {
      boards: CHALLENGE_OPTIONS.boards.usual,
      minutes: CHALLENGE_OPTIONS.minutes.usual,
    }),
    control(say('button.post-challenge'), postChallengeButton(), 'good'),
  );

const headingOf = ({ name }: Challenge, words: string): string =>
  `### ${dotted(name && literal(name), words)}`;

/** The new message with which a challenge ends. */
export function podiumView(
  say: Translate,
  { challenge, rows, players }: ChallengeStandings,
  where: Where,
): View {
  const podium = rows.filter(
    ({ rank, standing, type }) => rank <= MEDALS.length && !type.isBlank?.(standing),
  );
  return {
    text: lines(
      headingOf(challenge, say('challenge.over')),
      rowLines(say, podium, 'tally') || say('challenge.unwon'),
      subtext(say('challenge.players', { players })),
    ),
    rows: rowsFrom([
      [
        control(say('button.standings'), challengeButton({ challenge: challenge.id, what: 'standings' })),
        challengeControl(say, where),
      ],
    ]),
  };
}

/** A challenge's post: the standings while it runs, and afterwards the podium and the boards. */
export function challengeView(
  say: Translate,
  { challenge, isOpen, isOver, players, rows, own }: ChallengeStandings,
  where: Where,
): View {
  const { id, boards, startedAt, endsAt } = challenge;
  const standings = control(say('button.standings'), challengeButton({ challenge: id, what: 'standings' }));
  const table = lines(
    rows.length > 0 ? rowLines(say, rows, 'tally') : say(isOver ? 'challenge.unplayed' : 'challenge.empty'),
    players > rows.length && subtext(say('challenge.players', { players })),
    own && `\n${ownRank(say, own)}`,
  );
  if (!isOver) {
    return note(
      lines(
        headingOf(challenge, say('challenge.heading', { boards: boards.length })),
        !isOpen && say('challenge.opens', { time: fullTime(startedAt) }),
        say('challenge.rules', { time: relativeTime(endsAt) }),
        isOpen && table,
        subtext(say('challenge.ties')),
        !where.abilities.mayEdit && subtext(say('challenge.refresh')),
      ),
      control(say('button.play'), challengeButton({ challenge: id, what: 'play' }), 'main'),
      standings,
    );
  }
  const revealed = boards.map((puzzle, index) =>
    lines(boardTitle(say, index + 1, puzzle), arrows(puzzle.line)),
  );
  const shows = boards.map((_, index) =>
    control(
      say('challenge.board', { number: index + 1 }),
      challengeBoardButton({ challenge: id, number: index + 1, what: 'line' }),
    ),
  );
  return {
    text: lines(
      headingOf(challenge, say('challenge.over')),
      table,
      rows.length > 1 && subtext(say('challenge.ties')),
      `\n${say('challenge.lines')}`,
      ...revealed,
    ),
    rows: rowsFrom([...inRows(shows, 3), [standings, challengeControl(say, where)]]),
  };
}

const boardTitle = (say: Translate, number: number, { line }: Puzzle): string =>
  dotted(`**${say('challenge.board', { number })}**`, say('title.par', { par: line.length }));

/** One board of a challenge that is over. */
export const revealView = (
  say: Translate,
  challenge: string,
  number: number,
  puzzle: Puzzle,
  theme: ThemeName,
): View =>
  bestLineView(say, boardTitle(say, number, puzzle), puzzle, theme, [
    control(say('button.copy'), challengeBoardButton({ challenge, number, what: 'copy' })),
  ]);
