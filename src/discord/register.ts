import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { App } from './app.ts';

const list = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const optional = <T extends z.ZodType>(value: T): z.ZodType<z.output<T> | null> =>
  value.nullish().transform((given) => given ?? null);

// Discord adds ids and defaults to what it is given, and drops what is empty. Read through these, the two compare.
const Option: z.ZodType = z.object({
  type: z.number(),
  name: z.string(),
  description: z.string(),
  required: z.boolean().default(false),
  choices: list(z.object({ name: z.string(), value: z.unknown() })),
  channel_types: list(z.number()).transform((types) => types.toSorted((a, b) => a - b)),
  min_value: optional(z.number()),
  max_value: optional(z.number()),
  max_length: optional(z.number()),
  options: list(z.lazy(() => Option)),
});
const Registered = z.array(z.looseObject({ name: z.string(), type: z.number().optional() }));
const Commands = z
  .array(
    z.object({
      name: z.string(),
      description: z.string(),
      options: list(Option),
      contexts: list(z.number()),
      integration_types: list(z.number()),
      default_member_permissions: optional(z.string()),
    }),
  )
  .transform((commands) => commands.toSorted((a, b) => a.name.localeCompare(b.name)));

/** Registers the commands globally, and in no other scope, unless Discord has them already. Says if it did. */
export async function register(rest: REST, application: string, wanted: App['commands']): Promise<boolean> {
  const route = Routes.applicationCommands(application);
  const registered = Registered.parse(
    await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) }),
  );
  // An Activity's Entry Point command cannot be left out of the list, so it goes back as it came.
  const foreign = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const own = registered.filter((command) => !foreign.includes(command));
  const commands = wanted(own.map(({ name }) => name));
  if (isDeepStrictEqual(Commands.safeParse(own).data, Commands.parse(commands))) return false;
  await rest.put(route, { body: [...commands, ...foreign] });
  return true;
}
