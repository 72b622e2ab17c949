import { subtext, userMention } from 'discord.js';
import type { Mode } from '../engine/modes.ts';
import { DM, type Period, type Standing } from '../games/model.ts';
import { isDealt, MODE } from '../games/modes.ts';
import type { Leaderboard, ModeRecord, Row, Stats } from '../games/outcome.ts';
import type { Button } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { dotted, lines, sentences } from './format.ts';
import { type Control, control, note, type View } from './view.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** The button that starts each mode. */
const PLAY: Readonly<Record<Mode, Button>> = {
  classic: { kind: 'new', mode: 'classic', audience: 'public' },
  quarry: { kind: 'new', mode: 'quarry', audience: 'public' },
  daily: { kind: 'daily' },
  campaign: { kind: 'new', mode: 'campaign', audience: 'public' },
  gardens: { kind: 'level' },
};

/** A row of a leaderboard, after the name. */
export const standingText = (say: Say, standing: Standing): string =>
  say(`standing.${standing.kind}`, { ...standing });

/** A game that was merely dealt earns a row, but no medal. */
function line(say: Say, { rank, member, standing }: Row): string {
  const isBlank =
    standing.kind === 'wins' ? standing.wins === 0 : standing.kind === 'score' && standing.score === 0;
  return sentences(
    (!isBlank && MEDALS[rank - 1]) || `**#${rank}**`,
    userMention(member),
    standingText(say, standing),
  );
}

/** One page of a leaderboard. */
export function leaderboardView(
  say: Say,
  { mode, period, page, pages, rows, reader, own, streak }: Leaderboard,
): View {
  const to = (label: string, period: Period, page: number, enabled = true): Control =>
    control(say(label), { kind: 'table', mode, period, page, reader }, 'plain', enabled);
  const play = control(say('button.play'), PLAY[mode], 'main');
  const who = userMention(reader);
  const place = own
    ? say('leaderboard.own', { who, rank: own.rank, standing: standingText(say, own.standing) })
    : say('leaderboard.absent', { who });
  const footer = dotted(
    pages > 1 && say('leaderboard.page', { page, pages }),
    streak > 0 && `🔥 ${say('leaderboard.streak', { days: streak })}`,
  );
  const others = MODE[mode].periods.filter((other) => other !== period);
  const pager = [
    to('button.previous', period, page - 1, page > 1),
    to('button.next', period, page + 1, page < pages),
  ];
  return {
    text: lines(
      `### ${say('leaderboard.heading', { mode: say(`mode.${mode}`) })}`,
      subtext(say(`period.${period}`)),
      ...rows.map((row) => line(say, row)),
      rows.length === 0 ? say('leaderboard.empty') : `\n${place}`,
      footer && subtext(footer),
    ),
    // Play deals a game that counts, so it has a row to itself, away from a second tap.
    rows: [pages > 1 ? pager : [], others.map((other) => to(`period.${other}`, other, 1)), [play]].filter(
      (row) => row.length > 0,
    ),
  };
}

/** A member's record in each mode. */
export function statsView(say: Say, { player, records, dailyStreak }: Stats): View {
  const section = ({ mode, standing, ranks }: ModeRecord): string => {
    const name = `**${say(`mode.${mode}`)}**:`;
    if (!standing) return sentences(name, say(isDealt(mode) ? 'stats.unplayed' : 'stats.unsolved'));
    const details = dotted(
      !isDealt(mode) && say('stats.everywhere'),
      standing.kind === 'wins' && say('stats.streak', { wins: standing.streak }),
      standing.kind === 'score' && say('stats.runs', { runs: standing.games }),
      standing.kind === 'puzzles' && say('stats.days', { days: dailyStreak.length, best: dailyStreak.best }),
      ...Object.entries(ranks).map(([period, to]) => to && say('stats.rank', { period, to })),
    );
    return lines(sentences(name, standingText(say, standing)), subtext(details));
  };
  const heading = say(player.place === DM ? 'stats.dm' : 'stats.server', { who: userMention(player.id) });
  return note(lines(`### ${heading}`, ...records.map(section)));
}
