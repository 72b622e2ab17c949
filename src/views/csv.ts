import { stringify } from 'csv-stringify/sync';
import { userMention } from 'discord.js';
import { ratingOf } from '../games/merit.ts';
import type { Standing } from '../games/model.ts';
import type { Row } from '../games/outcome.ts';
import { oneLine } from './names.ts';
import { triesOf } from './standings.ts';

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\P{L}|\d|^(true|false)$/iu;

function figuresOf(standing: Standing): object {
  switch (standing.kind) {
    case 'wins':
      return {
        rating: ratingOf(standing),
        wins: standing.wins,
        games: standing.games,
        best_streak: standing.bestStreak,
      };
    case 'duel':
      return {
        rating: ratingOf(standing),
        wins: standing.wins,
        losses: standing.losses,
        draws: standing.draws,
      };
    case 'score':
      return { score: standing.score, level: standing.level, runs: standing.games };
    case 'puzzles':
      return { solved: standing.solved, tries: triesOf(standing), over_par: standing.overPar };
    case 'solution':
      return { tries: standing.tries, turns: standing.turns, par: standing.par };
    default: {
      const { kind: _, ...figures } = standing;
      return figures;
    }
  }
}

/**
 * A table as CSV, with the same columns in every language. An id is written as a mention, or it would be rounded.
 * The name comes first, where its quotes hold even in a spreadsheet that splits on semicolons.
 */
export function makeCsv(rows: readonly Row[]): string {
  const records = rows.map(({ name = '', member, rank, standing }) => ({
    name: oneLine(name).replace(/^.+/, (text) => (NOT_TEXT.test(text) ? `'${text}` : text)),
    member: userMention(member),
    rank,
    ...figuresOf(standing),
  }));
  return stringify(records, { header: true, bom: true, quoted_string: true, record_delimiter: 'windows' });
}
