import { runInSlices } from '../src/core/slices.ts';
import { type Random, randomFrom } from '../src/engine/random.ts';
import { runToEnd } from '../src/engine/solver.ts';
import { botMove, STRENGTHS, type Strength } from '../src/features/duel/bot.ts';
import { dealRound } from '../src/features/duel/deal.ts';
import { playStep } from '../src/features/duel/hedge.ts';
import {
  both,
  matchResult,
  type Pair,
  type Result,
  type Round,
  roundResult,
  type Side,
} from '../src/features/duel/rules.ts';
import { longestHold, median, ms, report, SEED, timed } from './report.ts';

const MATCHES = 1000;

interface Played {
  readonly winner: Side | undefined;
  readonly results: readonly Result[];
  readonly lawns: readonly Round[];
}

/** Neither side has used less time, so a match that comes down to that goes to the second. */
export function playMatch(strengths: Pair<Strength>, random: Random): Played {
  const [results, lawns] = [[] as Result[], [] as Round[]];
  for (let round = dealRound(random); ; ) {
    lawns.push(round);
    const moves = both((side) => runToEnd(botMove(round, side, strengths[side], random)));
    round = playStep(round, moves, random);
    const result = roundResult(round);
    if (!result) continue;
    results.push(result);
    const match = matchResult(results, [0, 0]);
    if (match) return { winner: match.winner, results, lawns };
    round = dealRound(random);
  }
}

const shareOf = <T>(all: readonly T[], is: (one: T) => boolean): number =>
  (100 * all.filter(is).length) / all.length;

function pairing(strengths: Pair<Strength>): void {
  const random = randomFrom(SEED);
  const matches = Array.from({ length: MATCHES }, () => {
    const { lawns, ...played } = playMatch(strengths, random);
    return { ...played, steps: lawns.length };
  });
  const [won = 0, drawn] = [0, undefined].map((side) => shareOf(matches, ({ winner }) => winner === side));
  const drawnRounds = shareOf(
    matches.flatMap(({ results }) => results),
    ({ winner }) => winner === undefined,
  );
  const steps = median(matches.map((match) => match.steps));
  const isCareful = strengths[1] === 'hard';
  report(
    strengths.join(' against '),
    `${won}% won, ${drawn}% drawn, ${drawnRounds.toFixed(1)}% of rounds drawn, a median of ${steps} steps`,
    strengths[0] === strengths[1]
      ? {
          is: `47 to 53%, no draw, under 10% of rounds${isCareful ? ', 25 to 45 steps' : ''}`,
          met:
            Math.abs(won - 50) <= 3 &&
            drawn === 0 &&
            drawnRounds < 10 &&
            (!isCareful || Math.abs(steps - 35) <= 10),
        }
      : { is: '70%, no draw', met: won >= 70 && drawn === 0 },
  );
}

/** The bot's strengths against the one below, and against themselves to show whether either side has an edge. */
export async function duels(): Promise<void> {
  for (const [index, strength] of STRENGTHS.entries())
    for (const opponent of STRENGTHS.slice(Math.max(0, index - 1), index + 1)) pairing([strength, opponent]);

  const [random, times] = [randomFrom(SEED), [] as number[]];
  const lawns = Array.from({ length: 20 }, () => playMatch(['expert', 'expert'], random).lawns).flat();
  async function moveOnAll(): Promise<void> {
    for (const lawn of lawns) times.push(await timed(() => runInSlices(botMove(lawn, 1, 'expert', random))));
  }
  const hold = await longestHold(moveOnAll());
  report(
    `${lawns.length} moves of the expert`,
    `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}, longest hold of the event loop ${ms(hold)}`,
    { is: '300 ms, and a hold of 20 ms', met: Math.max(...times) < 300 && hold <= 20 },
  );
}
