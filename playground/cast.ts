// The playground's people and places, and what one visitor sees of them.

import { Locale } from 'discord.js';
import type { Channel, CommandOption, Member } from './model.ts';

const SERVER = '200000000000000001';
/** Another server, which has not installed the bot. */
const ELSEWHERE = '200000000000000002';

/** Those whom a visitor can play as. */
export const MEMBERS: readonly [Member, ...Member[]] = [
  { id: '300000000000000001', name: 'Admin', managesServer: true },
  { id: '300000000000000002', name: 'Member' },
  { id: '300000000000000003', name: 'Newcomer' },
];

const DIRECT: Channel = { id: '400000000000000005', name: 'Direct message' };

/** Where they can go. */
export const CHANNELS: readonly [Channel, ...Channel[]] = [
  { id: '400000000000000001', name: 'general', server: SERVER },
  { id: '400000000000000002', name: 'games', server: SERVER },
  { id: '400000000000000003', name: 'a-thread', server: SERVER, parent: '400000000000000002' },
  { id: '400000000000000004', name: 'no-uploads', server: SERVER, refusesFiles: true },
  { id: '400000000000000006', name: 'no-posts', server: SERVER, denies: 'send' },
  DIRECT,
  { id: '400000000000000007', name: 'Group DM', isUserInstall: true },
  { id: '400000000000000008', name: 'elsewhere', server: ELSEWHERE, isUserInstall: true },
  { id: '400000000000000009', name: 'no-apps', server: ELSEWHERE, isUserInstall: true, refusesApps: true },
];

/** Every language that Discord's client speaks. */
export const LOCALES: readonly string[] = [...new Set([Locale.EnglishGB, ...Object.values(Locale)])];

/** Who is looking at the page, and where. */
export interface Visitor {
  readonly member: Member;
  readonly channel: Channel;
}

/** Reads the page's address. It has one entry for DMs, and each member has a channel of their own behind it. */
export function visitorFrom(address: URLSearchParams, threads: readonly Channel[]): Visitor {
  const member = MEMBERS.find(({ id }) => id === address.get('member')) ?? MEMBERS[0];
  const channel = [...CHANNELS, ...threads].find(({ id }) => id === address.get('channel')) ?? CHANNELS[0];
  return {
    member: { ...member, locale: LOCALES.find((locale) => locale === address.get('locale')) },
    channel: channel === DIRECT ? { ...DIRECT, id: `50000000000000000${MEMBERS.indexOf(member)}` } : channel,
  };
}

/** The commands that Discord would offer a visitor, in their language. */
export function commandsFor(
  commands: readonly CommandOption[],
  { member: { locale = '' }, channel }: Visitor,
): CommandOption[] {
  const translated = (option: CommandOption): CommandOption => ({
    ...option,
    description: option.description_localizations?.[locale] ?? option.description,
    description_localizations: undefined,
    choices: option.choices?.map(({ name, name_localizations, value }) => ({
      name: name_localizations?.[locale] ?? name,
      value,
    })),
    options: option.options?.map(translated),
  });
  return commands
    .filter((command) => !channel.isUserInstall || command.integration_types?.includes(1))
    .map(translated);
}
