import { channelMention, roleMention, userMention } from 'discord.js';
import type { Day } from '../../../core/calendar.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dotted, lines } from '../../../core/ui/format.ts';
import { listed } from '../../../core/ui/listing.ts';
import { literal } from '../../../core/ui/names.ts';
import { type Control, control, type View } from '../../../core/ui/view.ts';
import { seasonDays, seasonLine } from '../../leaderboards/index.ts';
import { adminSeasonButton, adminStopButton } from '../buttons.ts';
import type { Choices } from '../choices.ts';

const MAX_MENTIONS = 15;

/** All that a server's admins have chosen, what has stopped working, and how to change it. */
export function settingsView(
  say: Translate,
  { channels, language, posts, champion, seasons, lastSeason, barred = [], others }: Choices,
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
    control(say(`button.stop-${what}`), adminStopButton({ what }));
  return {
    text: lines(
      entry('channels', channels.map(channelMention).join(', ') || undefined),
      entry('language', language && languageName(language)),
      ...others.map((phrase) => phrase(say)),
      entry(
        'season',
        season &&
          dotted(
            literal(season.name),
            seasonDays(say, season),
            season.categories.map((category) => say(`mode.${category}`)).join(', '),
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
              control(
                say(today < season.from ? 'button.cancel-season' : 'button.end-season'),
                adminSeasonButton({ season: season.key, what: 'ask-end' }),
              ),
            ],
          ]
        : []),
    ],
  };
}
