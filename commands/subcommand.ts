// An option is declared once, and gives both what Discord registers and the check of what Discord sends.
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ChannelType,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import { z } from 'zod';
import { NOTES } from '../src/views/refusals.ts';
import { type Call, type Reply, whisper } from './call.ts';

interface Option<T> {
  readonly define: (name: string) => APIApplicationCommandBasicOption;
  readonly schema: z.ZodType<T>;
  /** Completes "must be …". */
  readonly expected: string;
}

/** A definition beside its handler. */
export interface Subcommand {
  readonly definition: APIApplicationCommandSubcommandOption;
  run(call: Call, options: Readonly<Record<string, unknown>>): Promise<Reply>;
}

/** `run` is given only values that its options allow. Anything else is answered here. */
export function subcommand<Values extends Record<string, unknown>>(spec: {
  readonly name: string;
  readonly description: string;
  readonly options?: { readonly [Name in keyof Values]: Option<Values[Name]> };
  run(call: Call, values: Values): Promise<Reply> | Reply;
}): Subcommand {
  const { name, description } = spec;
  const options = new Map<string, Option<unknown>>(Object.entries(spec.options ?? {}));
  return {
    definition: {
      type: Type.Subcommand,
      name,
      description,
      options: [...options].map(([key, option]) => option.define(key)),
    },
    async run(call, given) {
      if (Object.keys(given).some((key) => !options.has(key))) return whisper(NOTES.outdated);
      for (const [key, { schema, expected }] of options) {
        if (!schema.safeParse(given[key]).success)
          return whisper(`\`${key}\` must be ${expected}. Change it and try again.`);
      }
      // Each value has just passed the schema that its type comes from.
      return spec.run(call, given as Values);
    },
  };
}

const snowflake = z.string().regex(/^\d{1,20}$/);

/** A whole number within bounds. Options are optional unless `required` wraps them. */
export const integer = (
  description: string,
  { min, max }: { min: number; max: number },
): Option<number | undefined> => ({
  define: (name) => ({ type: Type.Integer, name, description, min_value: min, max_value: max }),
  schema: z.int().min(min).max(max).optional(),
  expected: `a whole number from ${min} to ${max}`,
});

/** One of a few words. */
export const choice = <const Value extends string>(
  description: string,
  values: readonly Value[],
): Option<Value | undefined> => ({
  define: (name) => ({
    type: Type.String,
    name,
    description,
    choices: values.map((value) => ({ name: value, value })),
  }),
  schema: z.enum(values).optional(),
  expected: `one of ${values.join(', ')}`,
});

/** Free text. */
export const text = (description: string, maxLength: number): Option<string | undefined> => ({
  define: (name) => ({ type: Type.String, name, description, max_length: maxLength }),
  schema: z.string().max(maxLength).optional(),
  expected: `at most ${maxLength} characters`,
});

/** A member's id. */
export const member = (description: string): Option<string | undefined> => ({
  define: (name) => ({ type: Type.User, name, description }),
  schema: snowflake.optional(),
  expected: 'a member',
});

/** The id of a channel in which, or in whose threads, commands can be used. */
export const channel = (description: string): Option<string | undefined> => ({
  define: (name) => ({
    type: Type.Channel,
    name,
    description,
    channel_types: [
      ChannelType.GuildText,
      ChannelType.GuildVoice,
      ChannelType.GuildAnnouncement,
      ChannelType.PublicThread,
      ChannelType.PrivateThread,
      ChannelType.GuildForum,
    ],
  }),
  schema: snowflake.optional(),
  expected: 'a channel',
});

/** The same option, but one that must be given. */
export const required = <T>({ define, schema, expected }: Option<T | undefined>): Option<T> => ({
  define: (name) => ({ ...define(name), required: true }),
  schema: z.custom<T>((value) => value !== undefined && schema.safeParse(value).success),
  expected,
});
