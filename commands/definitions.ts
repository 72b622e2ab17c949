import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { CommandDefinition } from '../src/discord/app.ts';
import { commandNames, optionNames } from '../src/first-release.ts';
import type { Say } from '../src/views/catalogue.ts';
import { COMMANDS, type Command } from './slash.ts';

/**
 * What to register. Discord has no aliases, and servers' permissions hang on a command's name, so an application
 * that has the first release's commands keeps them beside the new ones, unless `keepOld` decides.
 */
export function definitions(say: Say, registered: readonly string[], keepOld?: boolean): CommandDefinition[] {
  const old = COMMANDS.filter(({ name }) => keepOld ?? registered.includes(commandNames.toStored(name))).map(
    (command) => ({
      ...define(say, command, optionNames.toStored),
      name: commandNames.toStored(command.name),
      description: say('former-command', { name: command.name }),
    }),
  );
  return [...COMMANDS.map((command) => define(say, command, (name) => name)), ...old];
}

function define(say: Say, command: Command, spell: (option: string) => string): CommandDefinition {
  const { Guild, BotDM } = InteractionContextType;
  return {
    name: command.name,
    description: say(command.name),
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: command.forAdmins ? [Guild] : [Guild, BotDM],
    ...(command.forAdmins && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
    options: command.subcommands.map(({ name, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      description: say(`${command.name}-${name}`),
      options: [...options].map(([key, option]) =>
        option.define(say, { name: spell(key), description: say(`${command.name}-${name}.${key}`) }),
      ),
    })),
  };
}
