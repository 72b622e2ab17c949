import type { Translate } from '../../core/ui/catalogue.ts';
import { lines, sentences } from '../../core/ui/format.ts';
import { drawnName } from '../../core/ui/names.ts';
import { surroundings } from '../../core/ui/spoken.ts';
import { MOVES } from '../../engine/moves.ts';
import type { Mood, Scene, ThemeName } from '../../render/scene.ts';
import type { DuelShown } from './duel.ts';
import type { Duel, Ending } from './records.ts';
import {
  both,
  destinationOf,
  duelProspect,
  lawnOf,
  matchResult,
  other,
  type Pair,
  roundResult,
  roundsWon,
  type Side,
} from './rules.ts';

/** The name of a side's figure. */
export const figureOf = (say: Translate, side: Side): string => say(side === 0 ? 'hero' : 'rival');

/** Who each side is, in a picture. A name that cannot be drawn, or told from the other, gives way to the figure's. */
function drawnNames(say: Translate, { players, bot }: Duel): Pair<string> {
  const names = both((side) => (bot && side === 1 ? say(`duel.${bot}`) : drawnName(players[side].name)));
  return both((side) => (names[0] !== names[1] && names[side]) || figureOf(say, side));
}

/** `2–1`. */
export const score = (pair: Pair<number>): string => pair.join('–');

/** The number of the round that is on the lawn. */
export const roundNumber = ({ results, round }: Duel): number =>
  results.length + (roundResult(round) ? 0 : 1);

/** The picture of a duel. It knows who has chosen, and not what. */
export function duelScene(say: Translate, { duel }: DuelShown, theme: ThemeName): Scene {
  const { round, phase } = duel;
  const [result, names] = [roundResult(round), drawnNames(say, duel)];
  const winner = phase.kind === 'over' ? phase.winner : result?.winner;
  const moods = both((side): Mood => (round.mown[side] ? 'mown' : side === winner ? 'won' : 'playing'));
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
    trail: from[0] === undefined ? undefined : { from: from[0], teleported: false },
    crashes: round.last?.crashes ?? [],
    deadly: phase.kind === 'over' || result ? [] : deadly.flat(),
    counter: [names[0], score(roundsWon(duel.results)), names[1]].join('  '),
    message: say('duel-strip.crashes', { score: score(round.scores) }),
    detail: detailOf(say, duel, names),
  };
}

/** How a match ended, with the sides named by `nameOf`. */
export function endingOf(
  say: Translate,
  { why, winner }: { why: Ending; winner?: Side | undefined },
  nameOf: (side: Side) => string,
): string {
  if (winner === undefined) return say(why === 'played' ? 'duel-ending.drawn' : `duel-ending.${why}`);
  return say(`duel-ending.${why}`, { winner: nameOf(winner), loser: nameOf(other(winner)) });
}

/** What has just happened, with the sides under these names. */
export function detailOf(say: Translate, duel: Duel, names: Pair<string>): string {
  const { round, phase, players, results } = duel;
  const name = (side: Side): string => names[side];
  const result = roundResult(round);
  const mown = ([0, 1] as const).map(
    (side) => round.mown[side] && say('duel-strip.mown', { who: name(side) }),
  );
  if (phase.kind === 'over') {
    const match = matchResult(results);
    const isByTotal = match && new Set(roundsWon(results)).size === 1;
    return sentences(
      ...(isByTotal ? [say('duel-strip.total', { score: score(match.scores) })] : mown),
      endingOf(say, phase, name),
    );
  }
  if (result)
    return sentences(
      ...mown,
      result.winner === undefined
        ? say('duel-strip.drawn')
        : say(round.mown[0] === round.mown[1] ? 'duel-strip.outscored' : 'duel-strip.taken', {
            who: name(result.winner),
          }),
    );

  const { last } = round;
  const chosen = ([0, 1] as const).find((side) => players[side].choice);
  const waiting = chosen !== undefined && say('duel-strip.waiting', { who: name(other(chosen)) });
  const isNamed = names.every((one, side) => one !== figureOf(say, side ? 1 : 0));
  const opening = isNamed ? 'duel-strip.begin' : 'duel-strip.opening';
  if (!last) return waiting || say(opening, { round: roundNumber(duel), tuft: names[0], sedge: names[1] });
  const deeds = last.blocked
    ? [say('duel-strip.blocked')]
    : both((side) => say(`deed.${last.moves[side]}`, { who: name(side) }));
  return sentences(...deeds, waiting);
}

/** Two of these share a message. */
const SPOKEN_LENGTH = 1500;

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
  return lines(
    say('spoken.side', {
      who: figureOf(say, side),
      rounds: won[side],
      theirRounds: won[other(side)],
      crashes: round.scores[side],
      theirCrashes: round.scores[other(side)],
    }),
    surroundings(say, { board: lawnOf(round, side), rival, safe }, SPOKEN_LENGTH),
  );
}
