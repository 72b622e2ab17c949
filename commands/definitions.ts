import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
} from 'discord.js';
import type { Registry } from '../src/core/registry.ts';
import type { Label, Localize } from '../src/core/requests/options.ts';
import type { Languages } from '../src/core/ui/catalogue.ts';
import type { CommandDefinition } from '../src/discord/app.ts';
import { type Command, commandsOf } from './slash.ts';

/** What to register. */
export function definitions(
  registry: Registry,
  languages: Languages,
  allowsUserInstall: boolean,
): CommandDefinition[] {
  const english = languages.sayIn(Locale.EnglishGB);
  const translated = Object.values(Locale).filter((locale) => languages.sayIn(locale) !== english);
  const localize: Localize = (...text) => [
    english(...text),
    Object.fromEntries(translated.map((locale) => [locale, languages.sayIn(locale)(...text)])),
  ];

  return commandsOf(registry).map((command) =>
    define(registry, localize, command, allowsUserInstall && !command.forAdmins),
  );
}

/** Names are the same in every language, so that what one member types another can repeat. */
const labelOf = (name: string, [description, description_localizations]: ReturnType<Localize>): Label => ({
  name,
  description,
  description_localizations,
});

function define(
  registry: Registry,
  localize: Localize,
  command: Command,
  isForUsers: boolean,
): CommandDefinition {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return {
    ...labelOf(command.name, localize(command.name)),
    integration_types: isForUsers ? [GuildInstall, UserInstall] : [GuildInstall],
    contexts: command.forAdmins ? [Guild] : isForUsers ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
    ...(command.forAdmins && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
    options: command.subcommands.map(({ name, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      ...labelOf(name, localize(`${command.name}-${name}`)),
      options: [...options(registry)].map(([key, option]) =>
        option.define(localize, labelOf(key, localize(`${command.name}-${name}.${key}`))),
      ),
    })),
  };
}
