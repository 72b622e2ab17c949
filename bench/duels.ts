import type { Random } from '../src/engine/random.ts';
import { randomFrom } from '../src/engine/random.ts';
import type { Strength } from '../src/features/duel/bot.ts';
import { botMove } from '../src/features/duel/bot.ts';
import type { Pair, Result, Side } from '../src/features/duel/rules.ts';
import { both, dealRound, matchResult, roundResult, stepRound } from '../src/features/duel/rules.ts';
import { median, report, SEED } from './report.ts';

const MATCHES = 1000;

/** Gives the winner, and how many steps it took. */
function playMatch(strengths: Pair<Strength>, random: Random): { winner: Side | undefined; turns: number } {
  const results: Result[] = [];
  for (let round = dealRound(random), turns = 1; ; turns++) {
    round = stepRound(
      round,
      both((side) => botMove(round, side, strengths[side], random)),
    );
    const result = roundResult(round);
    if (!result) continue;
    results.push(result);
    const match = matchResult(results);
    if (match) return { winner: match.winner, turns };
    round = dealRound(random);
  }
}

/** The bot's strengths against each other. Equals show whether either side has an edge. */
export function duels(): void {
  const pairings: Pair<Strength>[] = [
    ['easy', 'easy'],
    ['medium', 'medium'],
    ['hard', 'hard'],
    ['hard', 'medium'],
    ['medium', 'easy'],
    ['hard', 'easy'],
  ];
  for (const strengths of pairings) {
    const random = randomFrom(SEED);
    const matches = Array.from({ length: MATCHES }, () => playMatch(strengths, random));
    const [won = 0, lost = 0, drawn] = [0, 1, undefined].map(
      (side) => (100 * matches.filter(({ winner }) => winner === side).length) / MATCHES,
    );
    report(
      strengths.join(' against '),
      `${won}% won, ${lost}% lost, ${drawn}% drawn, a median of ${median(matches.map(({ turns }) => turns))} steps`,
      strengths[0] === strengths[1]
        ? undefined
        : { is: 'the stronger wins half as often again', met: won >= 1.5 * lost },
    );
  }
}
