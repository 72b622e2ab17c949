import { channelMention, subtext } from 'discord.js';
import { addDays, type Day } from '../../../core/calendar.ts';
import type { Season } from '../../../core/people/records.ts';
import type { Row } from '../../../core/tables/rows.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dayName, lines } from '../../../core/ui/format.ts';
import { longestWithin } from '../../../core/ui/listing.ts';
import { literal } from '../../../core/ui/names.ts';
import { rowLines } from '../../../core/ui/rows.ts';
import { control, note, type View } from '../../../core/ui/view.ts';
import { DAILY_TRIES, dailyButton, pastButton } from '../../daily/index.ts';
import { leaderboardButton, type Podium, seasonDays } from '../../leaderboards/index.ts';

/** What a scheduled post tells. */
export type News =
  /** `playIn` has the channels for games, if the post's own is not among them. */
  | Readonly<{
      kind: 'daily';
      day: Day;
      par: number;
      solvers: number;
      rows: readonly Row[];
      playIn: readonly string[];
    }>
  | Readonly<{ kind: 'week'; week: Day; podiums: readonly Podium[] }>
  | Readonly<{ kind: 'season'; season: Season; podiums: readonly Podium[] }>;

/** What a message holds. Only a podium that hundreds share is cut short, and then says so. */
const MAX_LENGTH = 4000;

/** A scheduled post.  */
export function newsView(say: Translate, news: News): View {
  if (news.kind === 'daily') {
    const { day, par, solvers, rows, playIn } = news;
    const play = playIn.length > 0 ? [] : [control(say('button.play-daily'), dailyButton(), 'main')];
    return note(
      lines(
        say('share.heading', { date: dayName(say, day), par }),
        say('post.daily', { tries: DAILY_TRIES }),
        playIn.length > 0 && say('post.play-in', { channels: playIn.map(channelMention).join(', ') }),
        solvers > 0 && `\n${say('post.yesterday', { solvers })}`,
        rowLines(say, rows, 'tally'),
      ),
      ...play,
      control(say('period.yesterday'), pastButton({ day: addDays(day, -1) })),
    );
  }
  const { podiums } = news;
  const heading =
    news.kind === 'week'
      ? `### 🏆 ${say('post.week', { date: dayName(say, news.week) })}`
      : lines(
          `### 🏆 ${say('post.season', { name: literal(news.season.name) })}`,
          subtext(seasonDays(say, news.season)),
        );
  const table =
    news.kind === 'week'
      ? leaderboardButton(podiums[0]?.category ?? 'classic', 'last-week', news.week)
      : leaderboardButton(
          podiums[0]?.category ?? news.season.categories[0] ?? 'classic',
          'season',
          news.season.key,
        );
  const sections = (most: number): string[] =>
    podiums.map(({ category, order, rows }) =>
      lines(
        `**${say(`mode.${category}`)}**`,
        rowLines(say, rows.slice(0, most), order),
        rows.length > most && say('leaderboard.more', { count: rows.length - most }),
      ),
    );
  return note(
    longestWithin(MAX_LENGTH, 20, (most) =>
      lines(heading, ...sections(most), podiums.length === 0 && say('leaderboard.was-empty')),
    ),
    control(say('button.leaderboard'), table),
  );
}
