import { channelMention, subtext } from 'discord.js';
import { addDays } from '../games/calendar.ts';
import { MAX_TRIES } from '../games/limits.ts';
import type { News } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { dayName, lines } from './format.ts';
import { standingsButton } from './leaderboard.ts';
import { longestWithin } from './listing.ts';
import { literal } from './names.ts';
import { seasonDays } from './season.ts';
import { rowLines } from './standings.ts';
import { control, note, type View } from './view.ts';

/** What a message holds. Only a podium that hundreds share is cut short, and then says so. */
const MAX_LENGTH = 4000;

/** A scheduled post. Its buttons differ from those of any other, since that is how a further try knows it. */
export function newsView(say: Say, news: News): View {
  if (news.kind === 'daily') {
    const { day, par, solvers, rows, playIn } = news;
    const play = playIn.length > 0 ? [] : [control(say('button.play-daily'), { kind: 'daily' }, 'main')];
    return note(
      lines(
        say('share.heading', { date: dayName(say, day), par }),
        say('post.daily', { tries: MAX_TRIES }),
        playIn.length > 0 && say('post.play-in', { channels: playIn.map(channelMention).join(', ') }),
        solvers > 0 && `\n${say('post.yesterday', { solvers })}`,
        rowLines(say, rows, 'tally'),
      ),
      ...play,
      control(say('period.yesterday'), { kind: 'past', day: addDays(day, -1) }),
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
      ? standingsButton(podiums[0]?.contest ?? 'classic', 'last-week', news.week)
      : standingsButton(
          podiums[0]?.contest ?? news.season.contests[0] ?? 'classic',
          'season',
          news.season.key,
        );
  const sections = (most: number): string[] =>
    podiums.map(({ contest, order, rows }) =>
      lines(
        `**${say(`mode.${contest}`)}**`,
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
