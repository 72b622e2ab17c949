import { FluentDateTime } from '@fluent/bundle';
import { TimestampStyles, time } from 'discord.js';
import { type Move, moveOf } from '../../engine/moves.ts';
import type { Day } from '../calendar.ts';
import type { Translate } from './catalogue.ts';

/** The pad's emoji. Each arrow ends in U+FE0F, without which Discord may refuse the whole message. */
export const ARROWS: Readonly<Record<Move, string>> = {
  nw: '↖️',
  n: '⬆️',
  ne: '↗️',
  w: '⬅️',
  wait: '⏳',
  e: '➡️',
  sw: '↙️',
  s: '⬇️',
  se: '↘️',
};

/** An arrow or, for what has none, a word. */
export function signOf(say: Translate, play: string): string {
  const move = moveOf(play);
  return move ? ARROWS[move] : say(`way.${play}`);
}

/** A line of play. */
export const arrows = (line: readonly Move[]): string => line.map((move) => ARROWS[move]).join(' ');

/** `Fri 25 Dec`. A day has no time zone, so the host's must not shift it. */
export const dayName = (say: Translate, day: Day): string =>
  say('date', { day: new FluentDateTime(Date.parse(day), { timeZone: 'UTC' }) });

/** A moment that Discord shows as `in 3 hours`, and keeps up to date. */
export const relativeTime = (moment: number): string =>
  time(Math.ceil(moment / 1000), TimestampStyles.RelativeTime);

/** A moment that Discord shows in each reader's own time zone, and as `in 3 hours`. */
export const fullTime = (moment: number): string =>
  `${time(Math.ceil(moment / 1000), TimestampStyles.FullDateShortTime)} (${relativeTime(moment)})`;

/** A chance in whole percent. Only a certainty is 0 or 100. */
export const percent = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance;

/** What may be left out of a list of texts. */
type Part = string | false | 0 | undefined;

/** The parts that are there, one to a line. */
export const lines = (...parts: Part[]): string => parts.filter(Boolean).join('\n');

/** The parts that are there, with a dot between. */
export const dotted = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');

/** The sentences that are there, as a paragraph. */
export const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
