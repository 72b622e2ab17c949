import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
} from 'discord.js';
import type { CommandDefinition } from '../src/discord/app.ts';
import type { Languages } from '../src/views/catalogue.ts';
import type { Label, Translate } from './options.ts';
import { COMMANDS, type Command } from './slash.ts';

/** What to register. */
export function definitions(languages: Languages, allowsUserInstall: boolean): CommandDefinition[] {
  const english = languages.sayIn(Locale.EnglishGB);
  const translated = Object.values(Locale).filter((locale) => languages.sayIn(locale) !== english);
  const translate: Translate = (...text) => [
    english(...text),
    Object.fromEntries(translated.map((locale) => [locale, languages.sayIn(locale)(...text)])),
  ];

  return COMMANDS.map((command) => define(translate, command, allowsUserInstall && !command.forAdmins));
}

/** Names are the same in every language, so that what one member types another can repeat. */
const labelOf = (name: string, [description, description_localizations]: ReturnType<Translate>): Label => ({
  name,
  description,
  description_localizations,
});

function define(translate: Translate, command: Command, isForUsers: boolean): CommandDefinition {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return {
    ...labelOf(command.name, translate(command.name)),
    integration_types: isForUsers ? [GuildInstall, UserInstall] : [GuildInstall],
    contexts: command.forAdmins ? [Guild] : isForUsers ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
    ...(command.forAdmins && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
    options: command.subcommands.map(({ name, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      ...labelOf(name, translate(`${command.name}-${name}`)),
      options: [...options].map(([key, option]) =>
        option.define(translate, labelOf(key, translate(`${command.name}-${name}.${key}`))),
      ),
    })),
  };
}
