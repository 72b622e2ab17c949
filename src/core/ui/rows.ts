// How a standing reads: in figures on a row, or in words.

import { subtext, userMention } from 'discord.js';
import type { Row } from '../tables/rows.ts';
import type { Order } from '../tables/standing.ts';
import type { Translate } from './catalogue.ts';
import { lines, sentences } from './format.ts';
import { nameAmong } from './names.ts';

/** For the first three places. */
export const MEDALS = ['🥇', '🥈', '🥉'];

/** Rows, under a line that says what their figures are. */
export function rowLines(say: Translate, rows: readonly Row[], order: Order): string {
  const [first] = rows;
  if (!first) return '';
  const line = (row: Row): string => {
    const { rank, standing, type } = row;
    const [main, ...more] = type.figures(standing, order);
    const place = (!type.isBlank?.(standing) && MEDALS[rank - 1]) || `#${rank}`;
    return sentences(place, nameAmong(row, rows), [`**${main}**`, ...more].join(' · '));
  };
  return lines(subtext(say(`legend.${order === 'rating' ? order : first.standing.kind}`)), ...rows.map(line));
}

/** A standing in words. */
export const standingText = (say: Translate, { standing, type }: Pick<Row, 'standing' | 'type'>): string =>
  say(`standing.${standing.kind}`, { ...standing, ...type.variables?.(standing) });

/** The reader's own row, in words. */
export const ownRank = (say: Translate, row: Row): string =>
  say('leaderboard.own', { who: userMention(row.member), rank: row.rank, standing: standingText(say, row) });
