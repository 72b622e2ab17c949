import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MessageBody } from '../../playground/limits.ts';
import { componentsOf } from '../../src/core/ui/components.ts';
import { FORMATS, paired, podiumOf } from '../../src/features/tournament/formats/pairing.ts';
import { seedWho, withEntrant, withMatch } from '../../src/features/tournament/tournament.ts';
import { ownView } from '../../src/features/tournament/views/post.ts';
import { pageCount } from '../../src/features/tournament/views/standings.ts';
import { languages } from '../support/words.ts';

const ID = '18446744073709551615';

const begin = (format, players, name = (seed) => `p${seed}`) =>
  paired({
    ...{
      id: ID,
      scope: ID,
      channel: ID,
      name: '*'.repeat(40),
      stage: 'running',
      startsAt: 0,
      format,
      matches: [],
    },
    entrants: Array.from({ length: players }, (_, seed) => ({
      id: String(10n ** 19n + BigInt(seed)),
      name: name(seed),
    })),
    rounds: FORMATS[format].roundsFor(players),
  });
const favourite = ({ seeds }) => Number(seeds[1] < seeds[0]);
const isOpen = ({ seeds, result }) => seeds && !result;

function decide(tournament, winnerOf = favourite, how = 'played') {
  const decided = (match) =>
    isOpen(match) ? { ...match, duel: ID, result: { how, winner: winnerOf(match), rounds: [2, 1] } } : match;
  return paired({ ...tournament, matches: tournament.matches.map(decided) });
}
function playOut(tournament, winnerOf) {
  return tournament.matches.some(isOpen) ? playOut(decide(tournament, winnerOf), winnerOf) : tournament;
}
const pairsOf = ({ matches }) =>
  matches.filter(({ seeds }) => !seeds.includes(null)).map(({ seeds }) => String(seeds.toSorted()));
const byesOf = ({ matches }) =>
  matches.filter(({ result }) => result?.how === 'bye').map((match) => seedWho('won', match));
const placesOf = (tournament) => podiumOf(tournament).map(({ seed }) => seed);
const upsets = fc.infiniteStream(fc.nat(1)).map((dice) => () => dice.next().value);

describe('a knockout', () => {
  test('gives its byes to the top seeds, and keeps them apart', () => {
    const cup = begin('knockout', 6);
    expect(cup.matches.slice(0, 4).map(({ seeds }) => seeds)).toEqual([
      [0, null],
      [3, 4],
      [1, null],
      [2, 5],
    ]);
    expect(byesOf(cup)).toEqual([0, 1]);
  });

  test.for([2, 3, 4, 5, 16, 17, 33, 64])(
    'of %i ends with the three best on the podium, if they always win',
    (players) => {
      const cup = playOut(begin('knockout', players));
      expect(placesOf(cup)).toEqual([0, 1, 2].slice(0, players));
      expect(pairsOf(cup)).toHaveLength(players < 4 ? players - 1 : players);
    },
  );

  test('gives a bye where neither came, and a walkover against one who has left', () => {
    const cup = withEntrant(withMatch(begin('knockout', 4), 0, { result: { how: 'absent' } }), 1, {
      out: 'left',
    });
    expect(paired(cup).matches.map(({ result }) => result.how)).toEqual(['absent', 'walkover', 'bye', 'bye']);
    expect(placesOf(paired(cup))).toEqual([2]);
  });

  test('can be paired again only until what follows has begun', () => {
    const cup = decide(begin('knockout', 8));
    expect(FORMATS.knockout.unpair(cup, 0).map(({ seeds }) => Boolean(seeds))).toEqual([
      true,
      true,
      true,
      true,
      false,
      true,
      false,
      false,
    ]);
    const begun = withMatch(cup, 4, { duel: ID });
    expect([0, 1, 2].map((match) => Boolean(FORMATS.knockout.unpair(begun, match)))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe('a Swiss', () => {
  test('sets the top half against the bottom, with the bye to the last, and then pairs equal scores', () => {
    const cup = begin('swiss', 9);
    expect(cup.matches.map(({ seeds }) => seeds)).toEqual([
      [0, 4],
      [1, 5],
      [2, 6],
      [3, 7],
      [8, null],
    ]);
    expect(pairsOf(decide(begin('swiss', 8))).slice(4)).toEqual(['0,2', '1,3', '4,6', '5,7']);
  });

  test('has everyone in each of its rounds, no repeated pairing and no second bye', () =>
    fc.assert(
      fc.property(
        fc.oneof(fc.integer({ min: 4, max: 24 }), fc.constantFrom(5, 33, 128)),
        upsets,
        (players, winnerOf) => {
          const cup = playOut(begin('swiss', players), winnerOf);
          expect(cup.matches).toHaveLength(Math.ceil(Math.log2(players)) * Math.ceil(players / 2));
          for (const list of [pairsOf(cup), byesOf(cup)]) expect(new Set(list).size).toBe(list.length);
        },
      ),
      { numRuns: 25 },
    ));

  test("breaks a tie by the opponents' points", () => {
    const won = (round, ...seeds) => ({ round, seeds, result: { how: 'played', winner: 0 } });
    const cup = { ...begin('swiss', 4), matches: [won(1, 3, 2), won(1, 0, 1), won(2, 2, 1)] };
    expect(FORMATS.swiss.table(cup).map(({ seed, points, tiebreak }) => [seed, points, tiebreak])).toEqual([
      [2, 1, 1],
      [3, 1, 1],
      [0, 1, 0],
      [1, 0, 2],
    ]);
  });

  test('drops a player at the second miss', () => {
    const missing = (match) => (match.seeds.includes(7) ? Number(match.seeds[0] === 7) : favourite(match));
    const walkover = (cup) => ({
      ...cup,
      matches: cup.matches.map((match) =>
        isOpen(match) && match.seeds.includes(7)
          ? { ...match, result: { how: 'walkover', winner: missing(match) } }
          : match,
      ),
    });
    const roundsOf = ({ matches }) =>
      matches.filter(({ seeds }) => seeds.includes(7)).map(({ round }) => round);
    expect(roundsOf(decide(walkover(decide(walkover(begin('swiss', 8))))))).toEqual([1, 2]);
  });
});

test.for([3, 4, 7, 20])(
  'in a league of %i everyone plays everyone once, and once a round at most',
  (players) => {
    const cup = playOut(begin('league', players));
    expect([pairsOf(cup).length, new Set(pairsOf(cup)).size]).toEqual(
      Array(2).fill((players * (players - 1)) / 2),
    );
    const turns = cup.matches.flatMap(({ round, seeds }) => seeds.map((seed) => `${round} ${seed}`));
    expect(new Set(turns).size).toBe(turns.length);
    expect(placesOf(cup)).toEqual([0, 1, 2].slice(0, players - 1));
  },
);

test.for(Object.keys(FORMATS))(
  'every page of the largest %s fits a message in every language, with the longest names',
  (format) => {
    const call = { at: { channel: ID, message: ID }, ready: [null, null] };
    for (
      let cup = begin(format, FORMATS[format].players.max, () => `${'*'.repeat(31)}ع`), left = 7;
      left-- > 0;
      cup = decide(cup, favourite, 'awarded')
    ) {
      const called = cup.matches.map((match) => (isOpen(match) ? { ...match, call } : match));
      // The reader is in a match, or else has just finished one while the others play on.
      const result = { how: 'awarded', winner: 0, rounds: [2, 1] };
      const waiting = called.map((match) =>
        isOpen(match) && match.seeds.includes(0) ? { ...match, result } : match,
      );
      const states = [called, waiting].flatMap((matches) =>
        [true, false].map((isPaused) => ({ ...cup, matches, isPaused, isMuted: true })),
      );
      for (const say of languages.names.map(languages.sayIn))
        for (const page of [1, pageCount(cup)])
          for (const state of states) {
            const view = ownView(say, state, { actor: cup.entrants[0], isAdmin: true, all: [] }, page);
            const components = componentsOf(say, view, { file: 'a.png' });
            expect(MessageBody.safeParse({ flags: 1 << 15, components }).error).toBeUndefined();
          }
    }
  },
);
