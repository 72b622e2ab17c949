// How a standing reads: in figures on a row, or in words.
import { subtext, userMention } from 'discord.js';
import { isBlank, type Order, ratingOf } from '../games/merit.ts';
import type { PuzzleTotals, Standing } from '../games/model.ts';
import type { Row } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { lines, sentences } from './format.ts';
import { nameAmong } from './names.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

function figuresOf(standing: Standing, order: Order): [string | number, ...(string | number)[]] {
  switch (standing.kind) {
    case 'wins': {
      const record = `${standing.wins}/${standing.games}`;
      return order === 'rating' ? [ratingOf(standing), record] : [record, standing.bestStreak];
    }
    case 'duel':
      return [ratingOf(standing), `${standing.wins}–${standing.losses}–${standing.draws}`];
    case 'score':
      return [standing.score, standing.level];
    case 'puzzles':
      return [standing.solved, triesOf(standing), `+${standing.overPar}`];
    case 'flowers':
      return [standing.flowers, standing.levels];
    case 'solution':
      return [standing.tries, standing.turns];
    case 'challenge':
      return [`${standing.won}/${standing.played}`, standing.turns];
  }
}

/** How many tries the solved dailies took. */
export const triesOf = ({ solved, misses = 0 }: PuzzleTotals): number => solved + misses;

/** Rows, under a line that says what their figures are. */
export function rowLines(say: Say, rows: readonly Row[], order: Order): string {
  const [first] = rows;
  if (!first) return '';
  const line = (row: Row): string => {
    const { rank, standing } = row;
    const [main, ...more] = figuresOf(standing, order);
    const place = (!isBlank(standing) && MEDALS[rank - 1]) || `#${rank}`;
    return sentences(place, nameAmong(row, rows), [`**${main}**`, ...more].join(' · '));
  };
  return lines(subtext(say(`legend.${order === 'rating' ? order : first.standing.kind}`)), ...rows.map(line));
}

/** A standing in words. */
export function standingText(say: Say, standing: Standing): string {
  const more = {
    ...((standing.kind === 'wins' || standing.kind === 'duel') && { rating: ratingOf(standing) }),
    ...(standing.kind === 'puzzles' && { tries: triesOf(standing) }),
  };
  return say(`standing.${standing.kind}`, { ...standing, ...more });
}

/** The reader's own row, in words. */
export const ownRank = (say: Say, { member, rank, standing }: Row): string =>
  say('leaderboard.own', { who: userMention(member), rank, standing: standingText(say, standing) });
