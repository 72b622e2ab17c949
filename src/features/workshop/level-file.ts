// A server's levels as CSV. It names no member, and each line carries a win, so that an import needs no solver.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CsvError, parse } from 'csv-parse/sync';
import { z } from 'zod';
import { fold } from '../../core/fold.ts';
import { cellText, csvOf, textCell } from '../../core/ui/csv.ts';
import { oneLine } from '../../core/ui/names.ts';
import { makeBoardCode } from '../../engine/board-code.ts';
import { wins } from '../../engine/ideas.ts';
import { moveOf } from '../../engine/moves.ts';
import type { Search } from '../../engine/solver.ts';
import { parseGrid } from './grid.ts';
import { WORKSHOP } from './limits.ts';
import type { SharedLevel } from './records.ts';

/** A level as a file has it. */
export type Filed = Pick<SharedLevel, 'name' | 'code' | 'line' | 'difficulty'>;

/** What is wrong with a file, and on which line. */
export interface FileFault {
  readonly line: number;
  readonly cause: 'columns' | 'csv' | 'name' | 'encoding' | 'board' | 'win' | 'difficulty';
}

const Rows = z.array(z.object({ record: z.array(z.string()), info: z.object({ lines: z.number() }) }));

/** The file. */
export const levelsCsv = (levels: readonly Filed[]): string =>
  csvOf(
    levels.map(({ name, code, line, difficulty = '' }) => ({
      name: textCell(name),
      board: textCell(code),
      win: line.join(' '),
      difficulty,
    })),
  );

function levelFrom([typed = '', board = '', win = '', tenths = '']: readonly (string | undefined)[]):
  | Filed
  | FileFault['cause'] {
  const [name, parsed] = [oneLine(cellText(typed)), parseGrid(cellText(board))];
  const words = win.toLowerCase().split(/[\s,]+/);
  const line = words.flatMap((word) => moveOf(word) ?? []);
  if (name.includes('�')) return 'encoding';
  if (!name || name.length > WORKSHOP.nameLength) return 'name';
  if ('fault' in parsed) return 'board';
  if (line.length !== words.length || line.length > WORKSHOP.turns || !wins(parsed.board, line)) return 'win';
  if (!/^(\d{1,3}([.,]0*)?)?$/.test(tenths)) return 'difficulty';
  return {
    name,
    code: makeBoardCode(parsed.board),
    line,
    difficulty: tenths ? Number.parseInt(tenths, 10) : undefined,
  };
}

/** Every level of a file, or its first fault. */
export function* readLevelsCsv(bytes: Uint8Array): Search<Filed[] | FileFault> {
  let rows: z.infer<typeof Rows>;
  try {
    const options = {
      delimiter: [',', ';', '\t'],
      record_delimiter: ['\r\n', '\n', '\r'],
      info: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
    };
    rows = Rows.parse(parse(legacyHookDecode(bytes), options));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { line: Number(error.lines), cause: 'csv' };
  }
  const [header, ...lines] = rows;
  const columns = ['name', 'board', 'win', 'difficulty'].map(
    (column) => header?.record.map(fold).indexOf(column) ?? -1,
  );
  if (!header || columns.slice(0, 3).includes(-1)) return { line: header?.info.lines ?? 1, cause: 'columns' };
  const levels: Filed[] = [];
  for (const { record, info } of lines) {
    yield;
    const isRagged = record.slice(header.record.length).some((cell) => cell.trim());
    const level = isRagged ? 'csv' : levelFrom(columns.map((column) => record[column]?.trim()));
    if (typeof level === 'string') return { line: info.lines, cause: level };
    levels.push(level);
  }
  return levels;
}
