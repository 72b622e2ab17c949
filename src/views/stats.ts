import { subtext, userMention } from 'discord.js';
import { DM } from '../games/model.ts';
import type { ContestRecord, Stats } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { dotted, lines, sentences } from './format.ts';
import { standingText } from './standings.ts';
import { note, type View } from './view.ts';

/** A member's record in each mode. */
export function statsView(say: Say, { player, records, dailyStreak }: Stats): View {
  const section = ({ contest, standing, ranks }: ContestRecord): string => {
    const name = `**${say(`mode.${contest}`)}**:`;
    const isEverywhere = contest === 'daily' || contest === 'gardens';
    if (!standing) return sentences(name, say(isEverywhere ? 'stats.unsolved' : 'stats.unplayed'));
    const details = dotted(
      isEverywhere && say('stats.everywhere'),
      standing.kind === 'wins' && say('stats.streak', { wins: standing.streak }),
      standing.kind === 'score' && say('stats.runs', { runs: standing.games }),
      standing.kind === 'puzzles' && say('stats.days', { days: dailyStreak.length, best: dailyStreak.best }),
      ...Object.entries(ranks).map(([period, to]) => to && say('stats.rank', { period, to })),
    );
    return lines(sentences(name, standingText(say, standing)), details && subtext(details));
  };
  const heading = say(player.place === DM ? 'stats.dm' : 'stats.server', { who: userMention(player.id) });
  return note(lines(`### ${heading}`, ...records.map(section)));
}
