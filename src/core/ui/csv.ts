import { stringify } from 'csv-stringify/sync';
import { oneLine } from './names.ts';

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\P{L}|\d|^(true|false)$/iu;

/** Words that a member chose, as a cell that a spreadsheet shows as it is. */
export const textCell = (words = ''): string =>
  oneLine(words).replace(/^.+/, (text) => (NOT_TEXT.test(text) ? `'${text}` : text));

/** The way back. */
export const cellText = (cell: string): string =>
  cell.startsWith("'") && NOT_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell;

/** Its columns are the same in every language. A name should come first, where its quotes hold even in a spreadsheet that splits on semicolons. */
export const csvOf = (records: object[]): string =>
  stringify(records, { header: true, bom: true, quoted_string: true, record_delimiter: 'windows' });
