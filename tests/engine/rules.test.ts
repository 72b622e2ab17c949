import { describe, expect, test } from 'vitest';
import { squareName } from '../../src/engine/square.ts';
import { ACTIONS } from '../../src/engine/state.ts';
import { canPlay, step } from '../../src/engine/step.ts';
import { teleportRisk } from '../../src/engine/teleport.ts';
import { game, isUniform, picture, seed } from '../support/boards.ts';

describe('the rules', () => {
  test.each([
    [
      'each mower steps by the sign of dx and dy',
      'm....m ...... ...... m..@..',
      'wait',
      '...... .m..m. ...... .m.@..',
      'playing',
    ],
    ['mowers chase the square Tuft steps to', 'm... .... .... @...', 'e', '.... .m.. .... .@..', 'playing'],
    ['mowers step at once, so a file does not crash', 'mm...@', 'wait', '.mm..@', 'playing'],
    ['two mowers on one square leave a wreck', 'm.m.. ..... .@..m', 'wait', '..... .x... .@.m.', 'playing'],
    ['three leave one wreck, and no mower left is a win', 'mmm ... .@.', 'wait', '... .x. .@.', 'won'],
    ['a mower dies in a wreck, which stays', 'mx.@', 'wait', '.x.@', 'won'],
    ['mowers die on a rock, which stays', 'm.m .r. .@.', 'wait', '... .r. .@.', 'won'],
    ['a mower that reaches Tuft mows it', 'm.@', 'w', '.@.', 'mown'],
    ['stepping onto a mower is fatal', 'm@.', 'w', '@..', 'mown'],
    ['stepping onto a wreck is fatal', 'x@...m', 'w', '@...m.', 'mown'],
    ['being mown beats victory when the last mowers meet on Tuft', 'm@m', 'wait', '.@.', 'mown'],
    ['being mown beats victory when Tuft steps on a wreck', 'x@.rm', 'w', '@..r.', 'mown'],
    ['a strimmer steps twice', 'f....@', 'wait', '..f..@', 'playing'],
    ['a strimmer strikes from two squares off', 'f.@', 'wait', '..@', 'mown'],
    ['a strimmer that crashes on its first step takes no second', 'fr@', 'wait', '.r@', 'won'],
    ['a strimmer runs into a slow one on its second step', 'fm...@', 'wait', '..x..@', 'won'],
  ])('%s', (_, before, action, after, status) => {
    const { state } = step(game(before), action);
    expect([picture(state.board), state.status, state.turn]).toEqual([after, status, 1]);
  });

  test.each(
    Object.entries({
      nw: 'B2',
      n: 'C2',
      ne: 'D2',
      w: 'B3',
      wait: 'C3',
      e: 'D3',
      sw: 'B4',
      s: 'C4',
      se: 'D4',
    }),
  )('%s leads to %s', (move, square) => {
    const { state } = step(game('........ ........ ..@....m ........'), move);
    expect(squareName(state.board.tuft)).toBe(square);
  });

  test('a step off the board or onto a rock is impossible', () => {
    const state = game('@r..m .....');
    expect(ACTIONS.filter((action) => step(state, action))).toEqual(['wait', 's', 'se', 'teleport']);
  });

  test.each(['m@.', 'mx@'])('no action is accepted after the end of %s', (before) => {
    const { state } = step(game(before), 'wait');
    expect(ACTIONS.filter((action) => step(state, action))).toEqual([]);
  });

  test('only classic lets a fatal step be played', () => {
    const allowed = (mode) => canPlay(game('m.@..', mode), 'w');
    expect(['classic', 'quarry', 'daily', 'campaign'].map(allowed)).toEqual([true, false, false, false]);
  });

  test('the daily has no teleport, and is lost with no safe step', () => {
    expect(step(game('m.@', 'daily'), 'teleport')).toBeUndefined();
    expect(step(game('m.@', 'daily'), 'wait').state.status).toBe('cornered');
    expect(step(game('m.@', 'quarry'), 'wait').state.status).toBe('playing');
  });

  test('a teleport is uniform over all but rocks, and then the mowers step', () => {
    const start = game('@..r ..x. r..m');
    const ends = Array.from({ length: 5000 }, (_, n) => step({ ...start, seed: seed(n) }, 'teleport').state);
    const counts = new Map();
    for (const { board } of ends)
      counts.set(squareName(board.tuft), (counts.get(squareName(board.tuft)) ?? 0) + 1);
    expect([...counts.keys()].sort()).toEqual(['A1', 'A2', 'B1', 'B2', 'B3', 'C1', 'C2', 'C3', 'D2', 'D3']);
    expect(isUniform([...counts.values()])).toBe(true);

    const outcomes = (status) =>
      [
        ...new Set(ends.filter((end) => end.status === status).map((end) => squareName(end.board.tuft))),
      ].sort();
    expect(outcomes('mown')).toEqual(['C2', 'C3', 'D2', 'D3']);
    expect(outcomes('won')).toEqual(['A1', 'A2', 'B1', 'B2', 'C1']);
    expect(teleportRisk(start.board)).toBe(4 / 10);
  });
});

describe('the campaign', () => {
  const play = (before, action, held = {}) => step(game(before, 'campaign', held), action)?.state;

  test.each([
    ['a step into a wreck pushes it', '@x....m', 'e', '.@x..m.', 0],
    ['a pushed wreck crushes a mower', '@xm...m', 'e', '.@x..m.', 10],
    ['the sprinkler destroys the adjacent mowers and leaves no wreck', 'm@f...m', 'sprinkler', '.@...m.', 30],
    ['clearing a level pays a bonus', 'mr@', 'wait', '.r@', 10 + 25],
    ['taking root waits it out, and scores double', 'f...m.r.@', 'take-root', '......r.@', 2 * 30 + 25],
  ])('%s', (_, before, action, after, score) => {
    const state = play(before, action);
    expect([picture(state.board), state.campaign.score]).toEqual([after, score]);
  });

  test.each(['m...@x', 'm...@xr', 'm...@xx'])('a wreck cannot be pushed in %s', (before) => {
    expect(play(before, 'e')).toBeUndefined();
  });

  test('the sprinkler works once, and never for nothing or into a mower', () => {
    expect(play('m@...m', 'sprinkler').campaign.sprinkler).toBe(false);
    expect(play('m@...m', 'sprinkler', { sprinkler: false })).toBeUndefined();
    expect(play('.@...m', 'sprinkler')).toBeUndefined();
    expect(play('m@.f', 'sprinkler')).toBeUndefined();
  });

  test('taking root can be fatal', () => {
    expect(play('m....@', 'take-root').status).toBe('mown');
  });

  test('taking root earns a safe teleport for every four kills, up to three held', () => {
    expect(play('mmmr@', 'take-root').campaign.safeTeleports).toBe(0);
    expect(play('mmmmr@', 'take-root').campaign.safeTeleports).toBe(1);
    expect(play('mmmmr@rmmmm', 'take-root', { safeTeleports: 2 }).campaign.safeTeleports).toBe(3);
  });

  test('a safe teleport is spent, never mown, and disabled with nowhere to go', () => {
    const start = game('m@.f.. ...... ...... ......', 'campaign', { safeTeleports: 2 });
    for (let n = 0; n < 200; n++) {
      const { state } = step({ ...start, seed: seed(n) }, 'safe-teleport');
      expect([state.status === 'mown', state.campaign.safeTeleports]).toEqual([false, 1]);
    }
    expect(play('@m.', 'safe-teleport', { safeTeleports: 1 })).toBeUndefined();
    expect(play('@m....', 'safe-teleport')).toBeUndefined();
  });
});
