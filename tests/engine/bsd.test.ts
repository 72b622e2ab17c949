// The fixtures were read off the screen of BSD `robots` (bsdgames 2.17). Its heaps are our wrecks.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { squareAt } from '../../src/engine/square.ts';
import { begin } from '../../src/engine/state.ts';
import { step } from '../../src/engine/step.ts';
import { seed } from '../support/boards.ts';

const read = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const inOrder = (squares) => squares.toSorted((a, b) => a - b);
const squares = (pairs) => inOrder(pairs.map((pair) => squareAt(...pair)));
const pieces = ({ doctor: tuft, daleks: mowers, heaps }) => ({
  tuft: squareAt(...tuft),
  mowers: squares(mowers),
  wrecks: squares(heaps),
});
const play = (record) =>
  step(
    begin(
      'classic',
      { width: record.width, height: record.height, strimmers: [], rocks: [], ...pieces(record) },
      seed(0),
    ),
    record.move,
  );

test('400 turns come out as in BSD robots', () => {
  const records = read('bsd-turns.jsonl');
  expect(records).toHaveLength(400);
  for (const record of records) {
    const { state, report } = play(record);
    const { tuft, mowers, wrecks } = state.board;
    expect({ tuft, mowers: inOrder(mowers), wrecks: inOrder(wrecks) }).toEqual(pieces(record.after));
    expect(state.status).toBe(mowers.length > 0 ? 'playing' : 'won');
    expect(report.crashes).toHaveLength(record.daleks.length - record.after.daleks.length);
  }
});

test('200 moves that BSD robots refused are fatal, or impossible at the edge', () => {
  const records = read('bsd-refused.jsonl');
  expect(records).toHaveLength(200);
  for (const record of records)
    expect(play(record)?.state.status).toBe(record.why === 'edge' ? undefined : 'mown');
});
