import { describe, expect, test } from 'vitest';
import { squareName } from '../../src/engine/square.ts';
import { ACTIONS } from '../../src/engine/state.ts';
import { canPlay, step } from '../../src/engine/step.ts';
import { teleportRisk } from '../../src/engine/teleport.ts';
import { game, isUniform, picture, seed } from '../support/boards.ts';

describe('the rules', () => {
  test.each([
    [
      'each Dalek steps by the sign of dx and dy',
      'd....d ...... ...... d..@..',
      'wait',
      '...... .d..d. ...... .d.@..',
      'playing',
    ],
    ['Daleks chase the square he steps to', 'd... .... .... @...', 'e', '.... .d.. .... .@..', 'playing'],
    ['Daleks step at once, so a file does not crash', 'dd...@', 'wait', '.dd..@', 'playing'],
    ['two Daleks on one square leave a wreck', 'd.d.. ..... .@..d', 'wait', '..... .x... .@.d.', 'playing'],
    ['three leave one wreck, and no Dalek left is a win', 'ddd ... .@.', 'wait', '... .x. .@.', 'won'],
    ['a Dalek dies in a wreck, which stays', 'dx.@', 'wait', '.x.@', 'won'],
    ['Daleks die on a rock, which stays', 'd.d .r. .@.', 'wait', '... .r. .@.', 'won'],
    ['a Dalek that reaches him captures him', 'd.@', 'w', '.@.', 'captured'],
    ['stepping onto a Dalek is capture', 'd@.', 'w', '@..', 'captured'],
    ['stepping onto a wreck is capture', 'x@...d', 'w', '@...d.', 'captured'],
    ['capture beats victory when the last Daleks meet on him', 'd@d', 'wait', '.@.', 'captured'],
    ['capture beats victory when he steps on a wreck', 'x@.rd', 'w', '@..r.', 'captured'],
    ['a fast Dalek steps twice', 'f....@', 'wait', '..f..@', 'playing'],
    ['a fast Dalek captures from two squares off', 'f.@', 'wait', '..@', 'captured'],
    ['a fast Dalek that crashes on its first step takes no second', 'fr@', 'wait', '.r@', 'won'],
    ['a fast Dalek runs into a slow one on its second step', 'fd...@', 'wait', '..x..@', 'won'],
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
    const { state } = step(game('........ ........ ..@....d ........'), move);
    expect(squareName(state.board.doctor)).toBe(square);
  });

  test('a step off the board or onto a rock is impossible', () => {
    const state = game('@r..d .....');
    expect(ACTIONS.filter((action) => step(state, action))).toEqual(['wait', 's', 'se', 'teleport']);
  });

  test.each(['d@.', 'dx@'])('no action is accepted after the end of %s', (before) => {
    const { state } = step(game(before), 'wait');
    expect(ACTIONS.filter((action) => step(state, action))).toEqual([]);
  });

  test('only classic lets a fatal step be played', () => {
    const allowed = (mode) => canPlay(game('d.@..', mode), 'w');
    expect(['classic', 'quarry', 'daily', 'campaign'].map(allowed)).toEqual([true, false, false, false]);
  });

  test('the daily has no teleport, and is lost with no safe step', () => {
    expect(step(game('d.@', 'daily'), 'teleport')).toBeUndefined();
    expect(step(game('d.@', 'daily'), 'wait').state.status).toBe('cornered');
    expect(step(game('d.@', 'quarry'), 'wait').state.status).toBe('playing');
  });

  test('a teleport is uniform over all but rocks, and then the Daleks step', () => {
    const start = game('@..r ..x. r..d');
    const ends = Array.from({ length: 5000 }, (_, n) => step({ ...start, seed: seed(n) }, 'teleport').state);
    const counts = new Map();
    for (const { board } of ends)
      counts.set(squareName(board.doctor), (counts.get(squareName(board.doctor)) ?? 0) + 1);
    expect([...counts.keys()].sort()).toEqual(['A1', 'A2', 'B1', 'B2', 'B3', 'C1', 'C2', 'C3', 'D2', 'D3']);
    expect(isUniform([...counts.values()])).toBe(true);

    const outcomes = (status) =>
      [
        ...new Set(ends.filter((end) => end.status === status).map((end) => squareName(end.board.doctor))),
      ].sort();
    expect(outcomes('captured')).toEqual(['C2', 'C3', 'D2', 'D3']);
    expect(outcomes('won')).toEqual(['A1', 'A2', 'B1', 'B2', 'C1']);
    expect(teleportRisk(start.board)).toBe(4 / 10);
  });
});

describe('the campaign', () => {
  const play = (before, action, held = {}) => step(game(before, 'campaign', held), action)?.state;

  test.each([
    ['a step into a wreck pushes it', '@x....d', 'e', '.@x..d.', 0],
    ['a pushed wreck crushes a Dalek', '@xd...d', 'e', '.@x..d.', 10],
    ['the screwdriver destroys the adjacent Daleks and leaves no wreck', 'd@f...d', 'sonic', '.@...d.', 30],
    ['clearing a level pays a bonus', 'dr@', 'wait', '.r@', 10 + 25],
    ['a last stand waits it out, and scores double', 'f...d.r.@', 'last-stand', '......r.@', 2 * 30 + 25],
  ])('%s', (_, before, action, after, score) => {
    const state = play(before, action);
    expect([picture(state.board), state.campaign.score]).toEqual([after, score]);
  });

  test.each(['d...@x', 'd...@xr', 'd...@xx'])('a wreck cannot be pushed in %s', (before) => {
    expect(play(before, 'e')).toBeUndefined();
  });

  test('the screwdriver works once, and never for nothing or into a capture', () => {
    expect(play('d@...d', 'sonic').campaign.sonic).toBe(false);
    expect(play('d@...d', 'sonic', { sonic: false })).toBeUndefined();
    expect(play('.@...d', 'sonic')).toBeUndefined();
    expect(play('d@.f', 'sonic')).toBeUndefined();
  });

  test('a last stand can end in capture', () => {
    expect(play('d....@', 'last-stand').status).toBe('captured');
  });

  test('a last stand earns a safe teleport for every four kills, up to three held', () => {
    expect(play('dddr@', 'last-stand').campaign.safeTeleports).toBe(0);
    expect(play('ddddr@', 'last-stand').campaign.safeTeleports).toBe(1);
    expect(play('ddddr@rdddd', 'last-stand', { safeTeleports: 2 }).campaign.safeTeleports).toBe(3);
  });

  test('a safe teleport is spent, never captured, and disabled with nowhere to go', () => {
    const start = game('d@.f.. ...... ...... ......', 'campaign', { safeTeleports: 2 });
    for (let n = 0; n < 200; n++) {
      const { state } = step({ ...start, seed: seed(n) }, 'safe-teleport');
      expect([state.status === 'captured', state.campaign.safeTeleports]).toEqual([false, 1]);
    }
    expect(play('@d.', 'safe-teleport', { safeTeleports: 1 })).toBeUndefined();
    expect(play('@d....', 'safe-teleport')).toBeUndefined();
  });
});
