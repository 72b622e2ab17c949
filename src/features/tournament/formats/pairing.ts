import type { Match, MatchResult, Tournament } from '../records.ts';
import { isOut, isUpcoming, roundOf } from '../tournament.ts';
import type { Format } from './format.ts';
import { KNOCKOUT } from './knockout.ts';
import { LEAGUE } from './league.ts';
import { SWISS } from './swiss.ts';

/** By name. */
export const FORMATS: Readonly<Record<Tournament['format'], Format>> = {
  knockout: KNOCKOUT,
  swiss: SWISS,
  league: LEAGUE,
};

/** The result of a match that lacks a player. */
function resultUnplayed(tournament: Tournament, { seeds, duel, result }: Match): MatchResult | undefined {
  if (!seeds || duel || result) return undefined;
  const present = ([0, 1] as const).filter((side) => seeds[side] !== null && !isOut(tournament, seeds[side]));
  if (present.length === 2) return undefined;
  const [winner] = present;
  return { winner, how: seeds.includes(null) ? 'bye' : winner === undefined ? 'absent' : 'walkover' };
}

/** The tournament with every match paired that can be, and every one decided that needs no play. */
export function paired(before: Tournament): Tournament {
  const tournament = { ...before, matches: FORMATS[before.format].pair(before) };
  const results = tournament.matches.map((match) => resultUnplayed(tournament, match));
  if (!results.some(Boolean)) return tournament;
  return paired({
    ...tournament,
    matches: tournament.matches.map((match, at) => (results[at] ? { ...match, result: results[at] } : match)),
  });
}

/** The first three by their places, but for anyone who has been removed or erased. */
export const podiumOf = (tournament: Tournament): { place: number; seed: number }[] =>
  FORMATS[tournament.format]
    .podium(tournament)
    .flatMap((seed, at) =>
      typeof seed === 'number' && tournament.entrants[seed]?.out !== 'removed'
        ? [{ place: at + 1, seed }]
        : [],
    );

/** Whether someone new can enter it now, if there is room. */
export const isOpenToJoin = (tournament: Tournament): boolean =>
  isUpcoming(tournament) ||
  (tournament.stage === 'running' &&
    FORMATS[tournament.format].takesLatecomers === true &&
    roundOf(tournament) < tournament.rounds);
