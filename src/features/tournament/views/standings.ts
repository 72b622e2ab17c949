// A page of the bracket or the table, as a picture and as the same facts in text.

import { subtext } from 'discord.js';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dotted, lines } from '../../../core/ui/format.ts';
import { drawnName } from '../../../core/ui/names.ts';
import type { Chart, Tie } from '../../../render/chart.ts';
import { both } from '../../duel/index.ts';
import { finalOf, seedsSoFar } from '../formats/knockout.ts';
import { FORMATS, podiumOf } from '../formats/pairing.ts';
import type { Placing } from '../formats/table.ts';
import { TOURNAMENTS } from '../limits.ts';
import type { Tournament } from '../records.ts';
import { isOut, openMatchOf, roundOf, sideIn } from '../tournament.ts';
import { entrantName, linkTo, matchLine, roundName } from './words.ts';

/** As many as can be read on a phone. A bracket of that many has four rounds. */
const PLAYERS_A_PAGE = 16;
const ROUNDS_A_PAGE = 4;

/** One page. */
export interface Page {
  readonly text: string;
  readonly chart: Chart;
}

/** A large bracket has a page for each part, and one more for its last rounds. */
export function pageCount({ format, entrants, rounds }: Tournament): number {
  if (FORMATS[format].table) return Math.ceil(entrants.length / PLAYERS_A_PAGE);
  return rounds > ROUNDS_A_PAGE ? 2 ** (rounds - ROUNDS_A_PAGE) + 1 : 1;
}

/** The indexes of a page's matches, round by round. */
function bracketPage(tournament: Tournament, page: number): number[][] {
  const { rounds, matches } = tournament;
  const isLast = page === pageCount(tournament);
  const first = isLast ? Math.max(1, rounds - ROUNDS_A_PAGE + 1) : 1;
  return Array.from({ length: Math.min(rounds, ROUNDS_A_PAGE) }, (_, column) => {
    const all = [...matches.keys()].filter(
      (index) => matches[index]?.round === first + column && index <= finalOf(tournament),
    );
    const length = PLAYERS_A_PAGE / 2 ** (column + 1);
    return isLast ? all : all.slice((page - 1) * length, page * length);
  });
}

/** The page on which an entrant is or, with none, on which most is happening. */
export function pageFor(tournament: Tournament, seed?: number): number {
  const { format, rounds, matches } = tournament;
  const table = FORMATS[format].table?.(tournament);
  if (table)
    return (
      1 +
      Math.floor(
        Math.max(
          0,
          table.findIndex((row) => row.seed === seed),
        ) / PLAYERS_A_PAGE,
      )
    );
  if (roundOf(tournament) > rounds - ROUNDS_A_PAGE) return pageCount(tournament);
  return (
    1 +
    Math.floor(
      Math.max(
        0,
        matches.findIndex((match) => sideIn(match, seed) !== undefined),
      ) /
        (PLAYERS_A_PAGE / 2),
    )
  );
}

/** A name that cannot be drawn gives way to its seed, which the text then gives too. */
const drawn = ({ entrants }: Tournament, seed: number): string =>
  drawnName(entrants[seed]?.name) ?? `#${seed + 1}`;

function tieOf(tournament: Tournament, index: number): Tie {
  const { result, duel } = tournament.matches[index] ?? {};
  const seeds = seedsSoFar(tournament, index);
  return both((side) => ({
    name: typeof seeds[side] === 'number' ? drawn(tournament, seeds[side]) : seeds[side] === null ? '–' : '',
    figures: result?.rounds ? [String(result.rounds[side])] : [],
    state: result ? (result.winner === side ? 'leads' : 'out') : duel ? 'playing' : undefined,
  }));
}

function bracket(
  say: Translate,
  tournament: Tournament,
  page: number,
  captions: Pick<Chart, 'title' | 'corner'>,
): Page {
  const rounds = bracketPage(tournament, page);
  const third = page === pageCount(tournament) && tournament.rounds > 1 ? finalOf(tournament) + 1 : undefined;
  const sections = [...rounds, ...(third ? [[third]] : [])].map((indexes) => {
    const known = indexes.flatMap((index) => {
      const [match, seeds] = [tournament.matches[index], seedsSoFar(tournament, index)];
      return match && seeds.some((seed) => typeof seed === 'number')
        ? matchLine(say, tournament, match, seeds)
        : [];
    });
    return known.length > 0 && lines(subtext(roundName(say, tournament, indexes[0] ?? 0)), ...known);
  });
  const extra = third ? { label: say('tournament.third'), tie: tieOf(tournament, third) } : undefined;
  return {
    text: lines(...sections),
    chart: {
      ...captions,
      kind: 'bracket',
      rounds: rounds.map((indexes) => indexes.map((index) => tieOf(tournament, index))),
      extra,
    },
  };
}

function table(
  say: Translate,
  tournament: Tournament,
  placings: readonly Placing[],
  page: number,
  captions: Pick<Chart, 'title' | 'corner'>,
): Page {
  const first = (page - 1) * PLAYERS_A_PAGE;
  const rows = placings.slice(first, first + PLAYERS_A_PAGE).map(({ seed, points, tiebreak }, at) => ({
    ...{ seed, points, tiebreak, rank: first + at + 1 },
    match: tournament.matches[openMatchOf(tournament, seed) ?? -1],
    hasLeft: isOut(tournament, seed),
  }));
  const winners = tournament.stage === 'over' ? podiumOf(tournament).map(({ seed }) => seed) : [];
  return {
    text: lines(
      subtext(say(`tournament.legend-${tournament.format}`)),
      ...rows.map(({ seed, points, tiebreak, rank, match, hasLeft }) =>
        dotted(
          `${rank}\\. ${entrantName(say, tournament, seed)}: **${points}**`,
          String(tiebreak),
          hasLeft && say('tournament.out'),
          match && linkTo(say, tournament, match),
        ),
      ),
    ),
    chart: {
      ...captions,
      kind: 'table',
      headings: [say('tournament.points'), say('tournament.tiebreak')],
      rows: rows.map(({ seed, points, tiebreak, rank, match, hasLeft }) => ({
        rank,
        name: drawn(tournament, seed),
        figures: [String(points), String(tiebreak)],
        state: winners.includes(seed) ? 'leads' : hasLeft ? 'out' : match?.duel ? 'playing' : undefined,
      })),
    },
  };
}

/** A page of a tournament that has started. Pages count from 1. */
export function pageOf(say: Translate, tournament: Tournament, page: number): Page {
  const [{ format, name, stage, rounds }, pages] = [tournament, pageCount(tournament)];
  const captions = {
    title: drawnName(name, TOURNAMENTS.nameLength) ?? say(`tournament.${format}`),
    corner: dotted(
      stage === 'running' && say('tournament.round', { round: roundOf(tournament), rounds }),
      pages > 1 && `${page}/${pages}`,
    ),
  };
  const placings = FORMATS[format].table?.(tournament);
  return placings
    ? table(say, tournament, placings, page, captions)
    : bracket(say, tournament, page, captions);
}
