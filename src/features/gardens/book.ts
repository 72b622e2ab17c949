import { createRequire } from 'node:module';
import { z } from 'zod';
import { knownBoard } from '../../engine/board-code.ts';
import {
  flowersFor,
  GARDENS,
  type Garden,
  type Level,
  MAX_FLOWERS,
  WINS_TO_OPEN,
} from '../../engine/gardens.ts';

/** A member's way through one garden. */
export interface GardenProgress {
  readonly garden: Garden;
  readonly isOpen: boolean;
  readonly levels: readonly {
    readonly id: string;
    readonly number: number;
    readonly par: number;
    readonly flowers: number;
  }[];
}

const Book = z.record(z.enum(GARDENS), z.array(z.object({ board: z.string(), par: z.int().positive() })));

let levels: readonly Level[] | undefined;

/** Every level, in the order of the book. */
export function allLevels(): readonly Level[] {
  levels ??= Object.entries(Book.parse(createRequire(import.meta.url)('#assets/gardens.json'))).flatMap(
    ([name, entries]) => {
      const garden = z.enum(GARDENS).parse(name);
      return entries.map(({ board, par }, index) => ({
        id: `${garden}-${index + 1}`,
        garden,
        number: index + 1,
        board: knownBoard(board),
        par,
      }));
    },
  );
  return levels;
}

/** The fewest turns in which a member has won each level. */
export type Best = Readonly<Record<string, number>>;

/** The lessons and the first garden are open to all. */
export function progressIn(best: Best = {}): GardenProgress[] {
  const levelsOf = (garden: Garden | undefined): Level[] =>
    allLevels().filter((level) => level.garden === garden);
  return GARDENS.map((garden, index) => ({
    garden,
    isOpen: index < 2 || levelsOf(GARDENS[index - 1]).filter(({ id }) => id in best).length >= WINS_TO_OPEN,
    levels: levelsOf(garden).map(({ id, number, par }) => ({
      id,
      number,
      par,
      flowers: flowersFor(par, best[id]),
    })),
  }));
}

/** The first open level without a win, from `from` on and then round again; failing that, one that is short of a flower. */
export function nextLevelAfter(best: Best = {}, from?: string): string | undefined {
  const open = progressIn(best).flatMap(({ isOpen, levels }) => (isOpen ? levels : []));
  const start = Math.max(
    0,
    open.findIndex(({ id }) => id === from),
  );
  const unwon = [...open.slice(start), ...open].find(({ flowers }) => flowers === 0);
  return (unwon ?? [...open.slice(start + 1), ...open].find(({ flowers }) => flowers < MAX_FLOWERS))?.id;
}
