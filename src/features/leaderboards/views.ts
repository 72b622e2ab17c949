import { subtext, userMention } from 'discord.js';
import type { Registry } from '../../core/registry.ts';
import type { ButtonId, FieldsOf } from '../../core/requests/button.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dayName, dotted, lines } from '../../core/ui/format.ts';
import { type Menu, menu } from '../../core/ui/menus.ts';
import { literal, oneLine } from '../../core/ui/names.ts';
import { ownRank, rowLines } from '../../core/ui/rows.ts';
import { type Control, control, rowsFrom, type View } from '../../core/ui/view.ts';
import { standingsButton } from './buttons.ts';
import type { Leaderboard } from './reading.ts';
import { seasonDays, seasonLine } from './season-lines.ts';

/** One page of a leaderboard. */
export function leaderboardView(say: Translate, board: Leaderboard, registry: Registry): View {
  const { category, period, page, pages, rows, reader, own, order } = board;
  const season = board.seasons.find(({ key }) => key === board.key);
  const stage = season && board.news[0]?.stage;
  const isPast = period === 'yesterday' || period === 'last-week' || stage === 'over';
  const ownLine = own
    ? ownRank(say, own)
    : !isPast &&
      say(board.isBarred ? 'leaderboard.barred' : 'leaderboard.absent', { who: userMention(reader) });

  const footer = dotted(
    pages > 1 && say('leaderboard.page', { page, pages }),
    board.footnote?.(say),
    order === 'rating' && rows.length > 0 && say('leaderboard.rating'),
    category.standings.ratingKey && order === 'tally' && !board.by && say('leaderboard.unrated'),
  );
  const empty = isPast
    ? say('leaderboard.was-empty')
    : category.needsOpponent || board.isBarred
      ? ownLine
      : say('leaderboard.empty');
  const week =
    period === 'last-week' && board.key && say('post.week', { date: dayName(say, board.key.slice(0, 10)) });
  const when = season
    ? dotted(literal(season.name), seasonDays(say, season))
    : week || say(`period.${period}`);
  return {
    text: lines(
      `### ${dotted(say(`mode.${category.name}`), when)}`,
      ...board.news.map((news) => seasonLine(say, news)),
      rows.length === 0 ? stage !== 'planned' && empty : rowLines(say, rows, order),
      rows.length > 0 && ownLine && `\n${ownLine}`,
      footer && subtext(footer),
    ),
    rows: controlsFor(say, board, registry),
  };
}

function controlsFor(
  say: Translate,
  { category, period, key, by, page, pages, reader, seasons }: Leaderboard,
  registry: Registry,
): View['rows'] {
  const to = (change: Partial<FieldsOf<typeof standingsButton>>): ButtonId =>
    standingsButton({ category: category.name, period, key, by, page: 1, reader, ...change });
  const shown = seasons.find((season) => season.key === key);
  const categories = [...registry.categories.values()].map((other) => {
    const keepsPeriod = shown ? shown.categories.includes(other.name) : other.periods.includes(period);
    const start = !keepsPeriod && { period: other.periods[0], key: undefined };
    return {
      label: say(`mode.${other.name}`),
      button: to({ category: other.name, ...start }),
      isChosen: other === category,
    };
  });
  const periods = [
    ...category.periods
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
    category.standings.ratingKey &&
      control(say(by ? 'button.by-rating' : 'button.by-wins'), to({ by: by ? undefined : 'wins' })),
  ];
  // Play deals a game that counts, so it has a row to itself, away from a second tap.
  return rowsFrom<Control | Menu>([
    [menu('contest', say('menu.contest'), categories)],
    [periods.length > 1 && menu('period', say('menu.period'), periods)],
    buttons,
    [control(say(category.needsOpponent ? 'button.find-opponent' : 'button.play'), category.play, 'main')],
  ]);
}
