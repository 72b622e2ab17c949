import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MessageBody } from '../playground/limits.ts';
import { isOver } from '../src/core/games/game.ts';
import { altText } from '../src/core/ui/alt-text.ts';
import { componentsOf } from '../src/core/ui/components.ts';
import { percent } from '../src/core/ui/format.ts';
import { sceneOf } from '../src/core/ui/scene.ts';
import { deal, layoutFor } from '../src/engine/deal.ts';
import { MODES } from '../src/engine/modes.ts';
import { ACTIONS, begin } from '../src/engine/state.ts';
import { step } from '../src/engine/step.ts';
import { DAILY_TRY } from '../src/features/daily/type.ts';
import { UNRANKED } from '../src/features/play/types.ts';
import { boardView } from '../src/features/play/views/board.ts';
import { boards, game, random, seed } from './support/boards.ts';
import { IN_A_SERVER, parseButtonId } from './support/registry.ts';
import { say } from './support/words.ts';

const ID = '18446744073709551615';
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const shown = fc
  .record({
    mode: fc.constantFrom(...MODES),
    board: boards({ min: 8, max: 26, most: 20 }),
    actions: fc.array(fc.constantFrom(...ACTIONS)),
    stopped: maybe(fc.constantFrom('gave-up', 'replaced', 'admin', 'day-over')),
    hint: maybe(fc.constantFrom({ kind: 'none', line: [] }, { kind: 'win', line: ['wait'] })),
    news: maybe(fc.constant({ best: 3, rise: { period: 'all', from: 9, to: 2 } })),
    mover: maybe(fc.constant(ID)),
    day: fc.constantFrom('2026-12-24', '2026-12-25'),
  })
  .map(({ mode, board, actions, day, ...more }) => {
    const start = begin(mode, board, seed(0));
    const { state, report } = actions.reduce((turn, action) => step(turn.state, action) ?? turn, {
      state: start,
    });
    const [type, data] = mode === 'daily' ? [DAILY_TRY, { day, par: 5, attempt: 1 }] : [UNRANKED, {}];
    const stage = { start, actions: report ? actions : [] };
    return {
      game: {
        id: ID,
        owner: ID,
        scope: ID,
        setup: { mode },
        cleared: [],
        stage,
        state,
        last: report,
        type,
        data,
        ...more,
      },
      theme: 'illustrated',
      today: { day: '2026-12-25', endsAt: 0 },
    };
  });

test("a board has three lines, a 3×3 emoji pad until it is over, and a fixed number of short rows, within Discord's limits", () => {
  fc.assert(
    fc.property(shown, maybe(fc.constantFrom('hint', 'give-up', 'take-root')), (one, asking) => {
      const view = boardView(say, one, { asking, ...IN_A_SERVER });
      const over = isOver(one.game);
      const [pad, lower] = [view.rows.slice(0, over ? 0 : 3), view.rows.slice(over ? 0 : 3)];
      expect(view.rowsFirst).toBe(over);
      expect(view.text.split('\n')).toHaveLength(3);
      expect(pad.map((row) => row.filter(({ emoji, label }) => emoji && !label).length)).toEqual(
        over ? [] : [3, 3, 3],
      );
      expect(lower.map((row) => row.length <= 3 && row.every(({ label }) => label))).toEqual(
        Array(over ? 3 : 2).fill(true),
      );
      for (const as of [{ file: 'a.png' }, { why: 'refused' }])
        expect(
          MessageBody.safeParse({ flags: 1 << 15, components: componentsOf(say, view, as) }).error,
        ).toBeUndefined();
      for (const { custom_id } of view.rows.flat()) expect(parseButtonId(custom_id), custom_id).toBeDefined();
      expect(JSON.stringify(view)).not.toContain(String(one.game.state.seed[0]));
    }),
    { numRuns: 400 },
  );
});

test('alt text tells the whole board, nearest first, and then the last turn', () => {
  const { state, report } = step(game('m....... .....r.. ...@.... ........ x......f m.......'), 'e');
  expect(altText(say, sceneOf(say, state, report, 'pegs'))).toBe(
    '8×6. Tuft: E3. Mowers: F3 B2 B5. Wrecks: A5. Rocks: F2. Strimmers: F3. ' +
      'Deadly: D2 E2 D3 E3 F3 D4 E4 F4. It came from D3. Turn 1: 3 mowers left. Tuft stepped right.',
  );
});

test('alt text that would be too long counts what it leaves out', () => {
  const board = deal(layoutFor('quarry', { size: 26, rocks: 40, mowers: 50 }), random(0));
  const text = altText(say, sceneOf(say, begin('quarry', board, seed(0)), undefined, 'pegs'));
  const [, names, more] = /Mowers: (.*?) and (\d+) more\./.exec(text);
  expect([text.length <= 1024, text.length > 1000, names.split(' ').length + Number(more)]).toEqual([
    true,
    true,
    338,
  ]);
});

test('only a certainty reads 0% or 100%', () => {
  expect([0, 1 / 676, 0.175, 675 / 676, 1].map(percent)).toEqual([0, 1, 18, 99, 100]);
});
