import { randomFrom } from '../src/engine/random.ts';
import { playGame } from './players.ts';
import { median, percentile, report, SEED } from './report.ts';

const RUNS = 500;

/** The campaign's length for simulated players who look one, two and three moves ahead. */
export function campaign(): void {
  for (const depth of [2, 1, 3]) {
    const random = randomFrom(SEED);
    const ends = Array.from({ length: RUNS }, () => playGame('campaign', depth, random));
    const presses = ends.map((state) => state.turn);
    const levels = ends.map((state) => state.campaign?.level ?? 0);
    const early = levels.filter((level) => level === 1).length / RUNS;
    const met = median(presses) >= 40 && median(presses) <= 80 && early < 0.05;
    report(
      `${depth} ahead, ${RUNS} runs`,
      `median ${median(presses)} presses (quartiles ${percentile(presses, 0.25)} and ${percentile(presses, 0.75)}), ` +
        `median level ${median(levels)}, ${(100 * early).toFixed(1)}% end on level 1`,
      depth === 2 ? { is: 'median 40 to 80, under 5% on level 1', met } : undefined,
    );
  }
}
