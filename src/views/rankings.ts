import { subtext, userMention } from 'discord.js';
import type { Mode } from '../engine/modes.ts';
import { DM } from '../games/context.ts';
import type { Leaderboard, Row } from '../games/leaderboard.ts';
import type { ModeRecord, Stats } from '../games/profile.ts';
import { PERIODS, type Period } from '../games/tables.ts';
import { type Control, control, note, type View } from './view.ts';
import { counted, figure, MODE_NAMES, PERIOD_NAMES, standingText } from './words.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** The periods for which a mode has a table, its default first. */
export const periodsOf = (mode: Mode): Period[] =>
  PERIODS.filter((period) => period !== 'today' || mode === 'daily');

/** A game that was merely dealt earns a row, but no medal. */
function line({ rank, member, standing }: Row): string {
  const isBlank =
    standing.kind === 'wins' ? standing.wins === 0 : standing.kind === 'score' && standing.score === 0;
  const place = (!isBlank && MEDALS[rank - 1]) || `**#${figure(rank)}**`;
  return `${place} ${userMention(member)} ${standingText(standing)}`;
}

/** One page of a leaderboard. */
export function leaderboardView({ mode, period, page, pages, rows, reader, own, streak }: Leaderboard): View {
  const to = (label: string, period: Period, page: number, enabled = true): Control =>
    control(label, { kind: 'table', mode, period, page, reader }, 'plain', enabled);
  const play = control(
    'Play',
    mode === 'daily' ? { kind: 'daily' } : { kind: 'new', mode, audience: 'public' },
    'main',
  );

  const lines = [`### ${MODE_NAMES[mode]} leaderboard`, subtext(PERIOD_NAMES[period]), ...rows.map(line)];
  if (rows.length === 0) lines.push('Nobody is on it yet. Press Play, and first place is yours!');
  else if (!own) lines.push('', `${userMention(reader)}, you are not on it yet.`);
  else
    lines.push(
      '',
      `Your rank, ${userMention(reader)}: **#${figure(own.rank)}** · ${standingText(own.standing)}`,
    );
  const footer = [
    pages > 1 && `Page ${page} of ${figure(pages)}`,
    streak > 0 && `🔥 Server streak: ${counted(streak, 'day')}`,
  ];
  if (footer.some(Boolean)) lines.push(subtext(footer.filter(Boolean).join(' · ')));

  const others = periodsOf(mode).filter((other) => other !== period);
  const pager = [to('Previous', period, page - 1, page > 1), to('Next', period, page + 1, page < pages)];
  return {
    text: lines.join('\n'),
    rows: [
      ...(pages > 1 ? [pager] : []),
      [play, ...others.map((other) => to(PERIOD_NAMES[other], other, 1))],
    ],
  };
}

/** A member's record in each mode. */
export function statsView({ player, records, dailyStreak }: Stats): View {
  const section = ({ mode, standing, ranks }: ModeRecord): string => {
    if (!standing) return `**${MODE_NAMES[mode]}**: ${mode === 'daily' ? 'none solved' : 'not played'} yet`;
    const details = [
      standing.kind === 'wins' && `Streak ${standing.streak}`,
      standing.kind === 'score' && counted(standing.games, 'run'),
      standing.kind === 'puzzles' &&
        `Streak ${counted(dailyStreak.length, 'day')} (best ${dailyStreak.best})`,
      ranks.week && `#${figure(ranks.week)} this week`,
      ranks.all && `#${figure(ranks.all)} all time`,
    ];
    return `**${MODE_NAMES[mode]}**: ${standingText(standing)}\n${subtext(details.filter(Boolean).join(' · '))}`;
  };
  const heading = `### ${userMention(player.id)} in ${player.place === DM ? 'DMs' : 'this server'}`;
  return note([heading, ...records.map(section)].join('\n'));
}
