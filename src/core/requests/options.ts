// An option is declared once, and gives both what Discord registers and the check of what Discord sends.

import type {
  APIApplicationCommandBasicOption,
  APIApplicationCommandChannelOption,
  LocalizationMap,
} from 'discord.js';
import { ChannelType, ApplicationCommandOptionType as Type } from 'discord.js';
import { z } from 'zod';
import type { Suggestion } from '../../discord/app.ts';
import type { Translate } from '../ui/catalogue.ts';
import { Snowflake } from './button.ts';
import type { RequestContext } from './request.ts';

/** A text in English, and in each of Discord's locales that has a catalogue. */
export type Localize = (...text: Parameters<Translate>) => [english: string, translations: LocalizationMap];

/** What every command and option has. */
export interface Label {
  readonly name: string;
  readonly description: string;
  readonly description_localizations: LocalizationMap;
}

/** An option whose value is a `T`. */
export interface Option<T> {
  readonly define: (localize: Localize, label: Label) => APIApplicationCommandBasicOption;
  readonly schema: z.ZodType<T>;
  /** What to tell someone whose value does not fit. */
  readonly complain: (say: Translate, name: string) => string;
  readonly suggest?: ((request: RequestContext, typed: string) => Promise<readonly Suggestion[]>) | undefined;
}

/** A whole number within bounds. Options are optional unless `required` wraps them. */
export const integerOption = ({ min, max }: { min: number; max: number }): Option<number | undefined> => ({
  define: (_, label) => ({ type: Type.Integer, ...label, min_value: min, max_value: max }),
  schema: z.int().min(min).max(max).optional(),
  complain: (say, name) => say('option.integer', { name, min, max }),
});

/** One of a few words. */
export const choiceOption = <const Value extends string>(
  values: readonly Value[],
): Option<Value | undefined> => ({
  define: (localize, label) => ({
    type: Type.String,
    ...label,
    choices: values.map((value) => {
      const [name, name_localizations] = localize(`choice.${value}`);
      return { name, name_localizations, value };
    }),
  }),
  schema: z.enum(values).optional(),
  complain: (say, name) =>
    say('option.choice', { name, choices: values.map((value) => say(`choice.${value}`)).join(', ') }),
});

/** True or false. */
export const flagOption: Option<boolean | undefined> = {
  define: (_, label) => ({ type: Type.Boolean, ...label }),
  schema: z.boolean().optional(),
  complain: (say, name) => say('option.flag', { name }),
};

/** Free text. */
export const textOption = (max: number): Option<string | undefined> => ({
  define: (_, label) => ({ type: Type.String, ...label, max_length: max }),
  schema: z.string().max(max).optional(),
  complain: (say, name) => say('option.text', { name, max }),
});

/** Free text with suggestions, which a member need not take. */
export const suggestedOption = (
  max: number,
  suggest: Option<string>['suggest'],
): Option<string | undefined> => ({
  ...textOption(max),
  define: (_, label) => ({ type: Type.String, ...label, max_length: max, autocomplete: true }),
  suggest,
});

/** A member's id. */
export const memberOption: Option<string | undefined> = {
  define: (_, label) => ({ type: Type.User, ...label }),
  schema: Snowflake.optional(),
  complain: (say, name) => say('option.member', { name }),
};

const channelOf = (
  types: NonNullable<APIApplicationCommandChannelOption['channel_types']>,
): Option<string | undefined> => ({
  define: (_, label) => ({ type: Type.Channel, ...label, channel_types: types }),
  schema: Snowflake.optional(),
  complain: (say, name) => say('option.channel', { name }),
});

const { GuildText, GuildVoice, GuildStageVoice, GuildAnnouncement, GuildForum, GuildMedia } = ChannelType;
const { PublicThread, PrivateThread, AnnouncementThread } = ChannelType;

const OPEN = [
  GuildText,
  GuildVoice,
  GuildStageVoice,
  GuildAnnouncement,
  PublicThread,
  AnnouncementThread,
] as const;

/** The id of a channel in which, or in whose threads, commands can be used. */
export const channelOption = channelOf([...OPEN, PrivateThread, GuildForum, GuildMedia]);

/** The id of a channel that takes posts for everyone. */
export const textChannelOption = channelOf([...OPEN]);

/** A role's id. */
export const roleOption: Option<string | undefined> = {
  define: (_, label) => ({ type: Type.Role, ...label }),
  schema: Snowflake.optional(),
  complain: (say, name) => say('option.role', { name }),
};

/** The id of an attached file. */
export const fileOption: Option<string | undefined> = {
  define: (_, label) => ({ type: Type.Attachment, ...label }),
  schema: Snowflake.optional(),
  complain: (say, name) => say('option.file', { name }),
};

/** The same option, but one that must be given. */
export const required = <T>({ define, schema, ...rest }: Option<T | undefined>): Option<T> => ({
  ...rest,
  define: (localize, label) => ({ ...define(localize, label), required: true }),
  schema: z.custom<T>((value) => value !== undefined && schema.safeParse(value).success),
});
