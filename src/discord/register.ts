import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { CommandDefinition } from './app.ts';

/** What Discord adds to a command of its own accord. */
const ASSIGNED = [
  'id',
  'application_id',
  'version',
  'dm_permission',
  'default_permission',
  'name_localized',
  'description_localized',
];

/**
 * Every field but those, in a form that compares. Discord drops what is empty or false, sorts lists of numbers
 * as it likes, and spells out a command's type.
 */
function essenceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.every(Number.isInteger) ? value.toSorted() : value.map(essenceOf);
  if (typeof value !== 'object' || value === null) return value;
  const isBlank = (field: unknown): boolean =>
    field === undefined ||
    field === false ||
    (typeof field === 'object' && Object.keys(field ?? {}).length === 0);
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, field]) => (isBlank(field) ? [] : [[name, essenceOf(field)]])),
  );
}

const comparable = (commands: readonly { name: string }[]): unknown =>
  essenceOf(
    commands
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((command) => ({
        type: ApplicationCommandType.ChatInput,
        ...command,
        ...Object.fromEntries(ASSIGNED.map((name) => [name, undefined])),
      })),
  );
const Registered = z.array(z.looseObject({ name: z.string(), type: z.number().optional() }));

/** The list to register, unless Discord has it already. */
export async function changeOfCommands(
  rest: REST,
  application: string,
  commands: readonly CommandDefinition[],
): Promise<object[] | undefined> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = Registered.parse(await rest.get(Routes.applicationCommands(application), { query }));
  // An Activity's Entry Point command cannot be left out of the list, so it goes back as it came.
  const foreign = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const own = registered.filter((command) => !foreign.includes(command));
  return isDeepStrictEqual(comparable(own), comparable(commands)) ? undefined : [...commands, ...foreign];
}

/** Registers the commands globally, and in no other scope, unless Discord has them already. Says if it did. */
export async function register(
  rest: REST,
  application: string,
  commands: readonly CommandDefinition[],
): Promise<boolean> {
  const body = await changeOfCommands(rest, application, commands);
  if (body) await rest.put(Routes.applicationCommands(application), { body });
  return body !== undefined;
}
