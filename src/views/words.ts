// The words and small phrases that several messages share.
import type { Mode } from '../engine/modes.ts';
import type { Move } from '../engine/moves.ts';
import type { Action } from '../engine/state.ts';
import type { Day } from '../games/calendar.ts';
import type { Game, Standing } from '../games/outcome.ts';
import type { Period } from '../games/tables.ts';

/** As a title. */
export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: 'Classic',
  quarry: 'Quarry',
  daily: 'Daily',
  campaign: 'Campaign',
};

/** As a title. */
export const PERIOD_NAMES: Readonly<Record<Period, string>> = {
  today: 'Today',
  week: 'This week',
  all: 'All time',
};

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

/** What the Doctor did, to follow a name. */
export const DEEDS: Readonly<Record<Action, string>> = {
  nw: 'stepped up-left',
  n: 'stepped up',
  ne: 'stepped up-right',
  w: 'stepped left',
  wait: 'waited',
  e: 'stepped right',
  sw: 'stepped down-left',
  s: 'stepped down',
  se: 'stepped down-right',
  teleport: 'teleported',
  'safe-teleport': 'teleported safely',
  sonic: 'used the screwdriver',
  'last-stand': 'made a last stand',
};

/** Why a game ended off the board. */
export const STOPPED: Readonly<Record<NonNullable<Game['stopped']>, string>> = {
  'gave-up': 'Given up',
  replaced: 'Replaced by a newer game',
  admin: 'Ended by an admin',
  'day-over': 'The day is over',
};

/** With a comma every three digits. */
export const figure = (value: number): string => value.toLocaleString('en-US');

/** `1 Dalek`, `2 Daleks`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** `Fri 25 Dec`. */
export const dayName = (day: Day): string =>
  new Date(day).toUTCString().replace(/^(\w+), 0?(\d+ \w+).*/, '$1 $2');

/** Turns against par. */
export const againstPar = (over: number): string => (over === 0 ? 'on par' : `${over} over par`);

/** A chance as a percentage. Only a certainty reads 0% or 100%. */
export const percent = (chance: number): string =>
  `${chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

/** A row of a leaderboard, after the name. */
export function standingText(standing: Standing): string {
  switch (standing.kind) {
    case 'wins':
      return `**${counted(standing.wins, 'win')}** in ${counted(standing.games, 'game')} · best streak ${standing.bestStreak}`;
    case 'score':
      return `**${counted(standing.score, 'point')}** · level ${standing.level}`;
    case 'puzzles':
      return `**${figure(standing.solved)} solved** · ${againstPar(standing.overPar)}`;
    case 'solution':
      return `**${counted(standing.tries, 'try', 'tries')}** · ${counted(standing.turns, 'turn')}`;
  }
}
