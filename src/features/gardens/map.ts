import { subtext } from 'discord.js';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines, sentences } from '../../core/ui/format.ts';
import { type Control, control, inRows, type View } from '../../core/ui/view.ts';
import { GARDENS, type Garden, MAX_FLOWERS, NEAR_PAR, WINS_TO_OPEN } from '../../engine/gardens.ts';
import type { GardenProgress } from './book.ts';
import { levelButton, mapButton } from './buttons.ts';

/** The whole book, open at one garden. */
export interface GardenMap {
  readonly gardens: readonly GardenProgress[];
  readonly at: Garden;
  /** The level to play next, unless every flower is won. */
  readonly next: string | undefined;
}

const LEVELS_A_ROW = 4;

const bed = (flowers: number): string => '🌼'.repeat(flowers) + '▫️'.repeat(MAX_FLOWERS - flowers);

const flowersIn = (levels: GardenProgress['levels']): { flowers: number; most: number } => ({
  flowers: levels.reduce((sum, { flowers }) => sum + flowers, 0),
  most: MAX_FLOWERS * levels.length,
});

/** What a locked garden is waiting for. */
export const lockedText = (say: Translate, garden: Garden): string =>
  say('map.locked', { wins: WINS_TO_OPEN, garden: say(`garden.${GARDENS[GARDENS.indexOf(garden) - 1]}`) });

/** Every garden with its flowers, the levels of one, and what is next. */
export function mapView(say: Translate, { gardens, at, next }: GardenMap): View {
  const name = (garden: Garden): string => say(`garden.${garden}`);
  const section = ({ garden, isOpen, levels }: GardenProgress): string => {
    const summary = isOpen ? say('map.flowers', flowersIn(levels)) : `🔒 ${lockedText(say, garden)}`;
    if (garden !== at) return subtext(dotted(name(garden), summary));
    const rows = levels.map(({ id, number, flowers }) =>
      sentences(bed(flowers), `**${number}**`, say(`level.${id}`), id === next && '👈'),
    );
    return lines(dotted(`**${name(garden)}**`, summary), ...(isOpen ? rows : [say(`tip.${garden}`)]));
  };
  const index = GARDENS.indexOf(at);
  const levels = (gardens[index]?.isOpen ? gardens[index].levels : []).map(({ id, number, flowers }) =>
    control(String(number), levelButton({ level: id }), flowers === MAX_FLOWERS ? 'good' : 'plain'),
  );
  const turnTo = (label: string, garden: Garden | undefined): Control[] =>
    garden ? [control(say(label, { garden: name(garden) }), mapButton({ garden }))] : [];
  return {
    text: lines(
      `### ${dotted(say('mode.gardens'), say('map.flowers', flowersIn(gardens.flatMap((garden) => garden.levels))))}`,
      ...gardens.map(section),
      subtext(next ? say('map.scoring', { near: NEAR_PAR }) : say('map.done')),
    ),
    rows: [
      ...inRows(levels, LEVELS_A_ROW),
      [
        ...turnTo('button.garden-before', GARDENS[index - 1]),
        ...turnTo('button.garden-after', GARDENS[index + 1]),
      ],
      ...(next
        ? [[control(say('button.play-level', { level: say(`level.${next}`) }), levelButton(), 'main')]]
        : []),
    ],
  };
}
