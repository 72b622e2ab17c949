// An option is declared once, and gives both what Discord registers and the check of what Discord sends.

import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandChannelOption,
  ChannelType,
  type LocalizationMap,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import { z } from 'zod';
import type { Say } from '../src/views/catalogue.ts';

/** A text in English, and in each of Discord's locales that has a catalogue. */
export type Translate = (...text: Parameters<Say>) => [english: string, translations: LocalizationMap];

/** What every command and option has. */
export interface Label {
  readonly name: string;
  readonly description: string;
  readonly description_localizations: LocalizationMap;
}

/** An option whose value is a `T`. */
export interface Option<T> {
  readonly define: (translate: Translate, label: Label) => APIApplicationCommandBasicOption;
  readonly schema: z.ZodType<T>;
  /** What to tell someone whose value does not fit. */
  readonly complain: (say: Say, name: string) => string;
}

const snowflake = z.string().regex(/^\d{1,20}$/);

/** A whole number within bounds. Options are optional unless `required` wraps them. */
export const integer = ({ min, max }: { min: number; max: number }): Option<number | undefined> => ({
  define: (_, label) => ({ type: Type.Integer, ...label, min_value: min, max_value: max }),
  schema: z.int().min(min).max(max).optional(),
  complain: (say, name) => say('option.integer', { name, min, max }),
});

/** One of a few words. */
export const choice = <const Value extends string>(values: readonly Value[]): Option<Value | undefined> => ({
  define: (translate, label) => ({
    type: Type.String,
    ...label,
    choices: values.map((value) => {
      const [name, name_localizations] = translate(`choice.${value}`);
      return { name, name_localizations, value };
    }),
  }),
  schema: z.enum(values).optional(),
  complain: (say, name) =>
    say('option.choice', { name, choices: values.map((value) => say(`choice.${value}`)).join(', ') }),
});

/** True or false. */
export const flag: Option<boolean | undefined> = {
  define: (_, label) => ({ type: Type.Boolean, ...label }),
  schema: z.boolean().optional(),
  complain: (say, name) => say('option.flag', { name }),
};

/** Free text. */
export const text = (max: number): Option<string | undefined> => ({
  define: (_, label) => ({ type: Type.String, ...label, max_length: max }),
  schema: z.string().max(max).optional(),
  complain: (say, name) => say('option.text', { name, max }),
});

/** A member's id. */
export const member: Option<string | undefined> = {
  define: (_, label) => ({ type: Type.User, ...label }),
  schema: snowflake.optional(),
  complain: (say, name) => say('option.member', { name }),
};

const channelOf = (
  types: NonNullable<APIApplicationCommandChannelOption['channel_types']>,
): Option<string | undefined> => ({
  define: (_, label) => ({ type: Type.Channel, ...label, channel_types: types }),
  schema: snowflake.optional(),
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
export const channel = channelOf([...OPEN, PrivateThread, GuildForum, GuildMedia]);

/** The id of a channel that takes posts for everyone. */
export const textChannel = channelOf([...OPEN]);

/** A role's id. */
export const role: Option<string | undefined> = {
  define: (_, label) => ({ type: Type.Role, ...label }),
  schema: snowflake.optional(),
  complain: (say, name) => say('option.role', { name }),
};

/** The same option, but one that must be given. */
export const required = <T>({ define, schema, complain }: Option<T | undefined>): Option<T> => ({
  define: (translate, label) => ({ ...define(translate, label), required: true }),
  schema: z.custom<T>((value) => value !== undefined && schema.safeParse(value).success),
  complain,
});
