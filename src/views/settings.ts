import { channelMention, roleMention, userMention } from 'discord.js';
import type { Day } from '../games/calendar.ts';
import type { Choices } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { dotted, lines } from './format.ts';
import { listed } from './listing.ts';
import { literal } from './names.ts';
import { seasonDays, seasonLine } from './season.ts';
import { type Control, control, type View } from './view.ts';

const MAX_MENTIONS = 15;

/** All that a server's admins have chosen, what has stopped working, and how to change it. */
export function settingsView(
  say: Say,
  { channels, language, posts, champion, seasons, lastSeason, barred = [] }: Choices,
  languageName: (language: string) => string,
  today: Day,
): View {
  const season = seasons?.find(({ isOver }) => !isOver);
  const entry = (name: string, value: string | undefined, problem?: string): string =>
    lines(`**${say(`settings.${name}`)}**`, value ?? say(`settings.no-${name}`), problem && `⚠️ ${problem}`);
  const members = (name: string, ids: readonly string[] = []): string | false =>
    ids.length > 0 &&
    say(`settings.${name}`, { members: listed(say, ids.map(userMention), MAX_MENTIONS, ', ') });
  const stop = (what: 'posts' | 'champion'): Control =>
    control(say(`button.stop-${what}`), { kind: 'admin-stop', what });
  return {
    text: lines(
      entry('channels', channels.map(channelMention).join(', ') || undefined),
      entry('language', language && languageName(language)),
      entry(
        'season',
        season &&
          dotted(
            literal(season.name),
            seasonDays(say, season),
            season.contests.map((contest) => say(`mode.${contest}`)).join(', '),
          ),
      ),
      lastSeason && seasonLine(say, lastSeason),
      entry(
        'posts',
        posts && say(`settings.${posts.what}`, { channel: channelMention(posts.channel) }),
        posts?.fault && say(`settings.posts-${posts.fault}`),
      ),
      entry(
        'champion',
        champion && say(`settings.of-${champion.of}`, { role: roleMention(champion.role) }),
        champion?.fault && say(`settings.role-${champion.fault}`),
      ),
      members(
        'holders',
        champion?.holders.filter((id) => !champion.away?.includes(id)),
      ),
      members('away', champion?.away),
      barred.length > 0 && entry('barred', listed(say, barred.map(userMention), 2 * MAX_MENTIONS, ', ')),
    ),
    rows: [
      [{ ...stop('posts'), disabled: !posts }],
      [{ ...stop('champion'), disabled: !champion }],
      ...(season
        ? [
            [
              control(say(today < season.from ? 'button.cancel-season' : 'button.end-season'), {
                kind: 'admin-season',
                season: season.key,
                what: 'ask-end',
              }),
            ],
          ]
        : []),
    ],
  };
}
