import { subtext } from 'discord.js';
import type { Translate } from '../../core/ui/catalogue.ts';
import { arrows, dotted, lines, relativeTime } from '../../core/ui/format.ts';
import { ownRank, rowLines } from '../../core/ui/rows.ts';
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
import { CHALLENGE_OPTIONS } from './records.ts';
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

/** A challenge's post: the standings while it runs, and afterwards the podium and the boards. */
export function challengeView(
  say: Translate,
  { challenge, isOver, players, rows, own }: ChallengeStandings,
  where: Where,
): View {
  const { id, boards, endsAt } = challenge;
  const standings = control(say('button.standings'), challengeButton({ challenge: id, what: 'standings' }));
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
    text: lines(`### ${say('challenge.over')}`, table, `\n${say('challenge.lines')}`, ...revealed),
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
