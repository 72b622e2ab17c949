import { subtext, userMention } from 'discord.js';
import { RUNS_A_WEEK } from '../games/limits.ts';
import { CONTESTS, type Contest } from '../games/model.ts';
import { CONTEST } from '../games/modes.ts';
import type { Leaderboard, Query } from '../games/outcome.ts';
import type { Button, ButtonOf } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { dayName, dotted, lines } from './format.ts';
import { literal, oneLine } from './names.ts';
import { seasonDays, seasonLine } from './season.ts';
import { ownRank, rowLines } from './standings.ts';
import { type Control, control, type Menu, menu, rowsFrom, type View } from './view.ts';

/** The button that starts each contest. */
const PLAY: Readonly<Record<Contest, Button>> = {
  classic: { kind: 'new', mode: 'classic', audience: 'public' },
  quarry: { kind: 'new', mode: 'quarry', audience: 'public' },
  daily: { kind: 'daily' },
  campaign: { kind: 'new', mode: 'campaign', audience: 'public' },
  duel: { kind: 'new-duel' },
  gardens: { kind: 'level' },
};

/** Opens a leaderboard. With no `reader` it opens in private, whoever presses. */
export const standingsButton = (
  contest: Contest,
  period = CONTEST[contest].periods[0],
  key?: string,
): ButtonOf<'standings'> => ({
  kind: 'standings',
  contest,
  period,
  key,
  page: 1,
});

/** One page of a leaderboard. */
export function leaderboardView(say: Say, board: Leaderboard): View {
  const { contest, period, page, pages, rows, reader, own, streak, order } = board;
  const season = board.seasons.find(({ key }) => key === board.key);
  const stage = season && board.news[0]?.stage;
  const isPast = period === 'yesterday' || period === 'last-week' || stage === 'over';
  const place = own
    ? ownRank(say, own)
    : !isPast &&
      say(board.isBarred ? 'leaderboard.barred' : 'leaderboard.absent', { who: userMention(reader) });
  const { ranking } = CONTEST[contest];
  const footer = dotted(
    pages > 1 && say('leaderboard.page', { page, pages }),
    streak > 0 && `🔥 ${say('leaderboard.streak', { days: streak })}`,
    order === 'rating' && rows.length > 0 && say('leaderboard.rating'),
    ranking === 'wins' && order === 'tally' && !board.by && say('leaderboard.unrated'),
    ranking === 'score' && period !== 'all' && say('leaderboard.runs', { runs: RUNS_A_WEEK }),
  );
  const empty = isPast
    ? say('leaderboard.was-empty')
    : contest === 'duel' || board.isBarred
      ? place
      : say('leaderboard.empty');
  const week =
    period === 'last-week' && board.key && say('post.week', { date: dayName(say, board.key.slice(0, 10)) });
  const when = season
    ? dotted(literal(season.name), seasonDays(say, season))
    : week || say(`period.${period}`);
  return {
    text: lines(
      `### ${dotted(say(`mode.${contest}`), when)}`,
      ...board.news.map((news) => seasonLine(say, news)),
      rows.length === 0 ? stage !== 'planned' && empty : rowLines(say, rows, order),
      rows.length > 0 && place && `\n${place}`,
      footer && subtext(footer),
    ),
    rows: controlsFor(say, board),
  };
}

function controlsFor(
  say: Say,
  { contest, period, key, by, page, pages, reader, seasons }: Leaderboard,
): View['rows'] {
  const to = (change: Partial<Query>): Button => ({
    kind: 'standings',
    contest,
    period,
    key,
    by,
    page: 1,
    reader,
    ...change,
  });
  const shown = seasons.find((season) => season.key === key);
  const contests = CONTESTS.map((other) => {
    const keepsPeriod = shown ? shown.contests.includes(other) : CONTEST[other].periods.includes(period);
    const start = !keepsPeriod && { period: CONTEST[other].periods[0], key: undefined };
    return {
      label: say(`mode.${other}`),
      button: to({ contest: other, ...start }),
      isChosen: other === contest,
    };
  });
  const periods = [
    ...CONTEST[contest].periods
      .filter((other) => other !== 'season')
      .map((other) => ({
        label: say(`period.${other}`),
        button: to({ period: other, key: undefined }),
        isChosen: other === period && !key,
      })),
    ...seasons.map((season) => ({
      label: `🏆 ${oneLine(season.name)}`,
      button: to({ period: 'season', key: season.key }),
      isChosen: season === shown,
    })),
  ];
  const buttons = [
    pages > 1 && control(say('button.previous'), to({ page: page - 1 }), 'plain', page > 1),
    pages > 1 && control(say('button.next'), to({ page: page + 1 }), 'plain', page < pages),
    CONTEST[contest].ranking === 'wins' &&
      control(say(by ? 'button.by-rating' : 'button.by-wins'), to({ by: by ? undefined : 'wins' })),
  ];
  // Play deals a game that counts, so it has a row to itself, away from a second tap.
  return rowsFrom<Control | Menu>([
    [menu('contest', say('menu.contest'), contests)],
    [periods.length > 1 && menu('period', say('menu.period'), periods)],
    buttons,
    [control(say(contest === 'duel' ? 'button.find-opponent' : 'button.play'), PLAY[contest], 'main')],
  ]);
}
