import type { Translate } from '../../core/ui/catalogue.ts';
import { lines } from '../../core/ui/format.ts';
import { surroundings } from '../../core/ui/spoken.ts';
import { MOVES } from '../../engine/moves.ts';
import type { Mood, Scene, ThemeName } from '../../render/scene.ts';
import { detailOf } from './commentary.ts';
import { drawnNames, figureOf, score } from './names.ts';
import type { Duel } from './records.ts';
import {
  both,
  destinationOf,
  duelProspect,
  lawnOf,
  other,
  type Round,
  roundResult,
  roundsWon,
  type Side,
} from './rules.ts';

/** The number of the round that is on the lawn. */
export const roundNumber = ({ results, round }: Duel): number =>
  results.length + (roundResult(round) ? 0 : 1);

const arrivalsIn = ({ arrivals = [] }: Round): NonNullable<Scene['arrivals']> =>
  arrivals.map(({ square, steps, target, isSent }) => ({ square, steps, isRivals: target === 1, isSent }));

/** The picture of a duel. It knows who has chosen, and not what. */
export function duelScene(say: Translate, duel: Duel, theme: ThemeName): Scene {
  const { round, phase } = duel;
  const [result, names] = [roundResult(round), drawnNames(say, duel)];
  const winner = phase.kind === 'over' ? phase.winner : result?.winner;
  // Nobody wants confetti for the bot.
  const moods = both(
    (side): Mood =>
      side === winner && !(duel.bot && side === 1) ? 'won' : round.mown[side] ? 'mown' : 'playing',
  );
  const from = both((side) =>
    round.last?.from[side] === round.tufts[side] ? undefined : round.last?.from[side],
  );
  const deadly = both((side) =>
    MOVES.filter((move) => duelProspect(round, side, move) === 'fatal').flatMap(
      (move) => destinationOf(round, side, move) ?? [],
    ),
  );
  return {
    board: lawnOf(round, 0),
    theme,
    mood: moods[0],
    rival: { square: round.tufts[1], mood: moods[1], from: from[1], mowers: round.mowers[1] },
    arrivals: result || phase.kind === 'over' ? [] : arrivalsIn(round),
    trail: from[0] === undefined ? undefined : { from: from[0], teleported: false },
    crashes: round.last?.crashes ?? [],
    deadly: phase.kind === 'over' || result ? [] : deadly.flat(),
    counter: [names[0], score(roundsWon(duel.results)), names[1]].join('  '),
    message: say('duel-strip.crashes', { score: score(round.scores) }),
    detail: detailOf(say, duel, names),
  };
}

/** Two of these share a message. */
const SPOKEN_LENGTH = 1100;

/** The lawn as one side hears it. */
export function spokenSide(say: Translate, { round, phase, results }: Duel, side: Side): string {
  const won = roundsWon(results);
  const isLive = phase.kind === 'playing' && !roundResult(round);
  const safe = isLive ? MOVES.filter((move) => duelProspect(round, side, move) === 'safe') : undefined;
  const rival = {
    square: round.tufts[other(side)],
    mowers: round.mowers[other(side)],
    mood: 'playing',
    from: undefined,
  } as const;
  const arrivals = isLive
    ? arrivalsIn(round).map((one) => ({ ...one, isRivals: one.isRivals !== (side === 1) }))
    : [];
  return lines(
    say('spoken.side', {
      who: figureOf(say, side),
      rounds: won[side],
      theirRounds: won[other(side)],
      crashes: round.scores[side],
      theirCrashes: round.scores[other(side)],
    }),
    surroundings(say, { board: lawnOf(round, side), rival, safe, arrivals }, SPOKEN_LENGTH),
  );
}
