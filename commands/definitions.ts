import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
} from 'discord.js';
import type { CommandDefinition } from '../src/discord/app.ts';
import { commandNames, optionNames } from '../src/first-release.ts';
import type { Languages } from '../src/views/catalogue.ts';
import type { Label, Translate } from './options.ts';
import { COMMANDS, type Command } from './slash.ts';

/** What decides which commands are registered, and for whom. */
interface Registration {
  readonly registered: readonly string[];
  readonly allowsUserInstall: boolean;
  readonly keepOld: boolean | undefined;
}

/**
 * What to register. Discord has no aliases, and servers' permissions hang on a command's name, so an application
 * that has the first release's commands keeps them beside the new ones, unless `keepOld` decides.
 */
export function definitions(
  languages: Languages,
  { registered, allowsUserInstall, keepOld }: Registration,
): CommandDefinition[] {
  const english = languages.sayIn(Locale.EnglishGB);
  const translated = Object.values(Locale).filter((locale) => languages.sayIn(locale) !== english);
  const translate: Translate = (...text) => [
    english(...text),
    Object.fromEntries(translated.map((locale) => [locale, languages.sayIn(locale)(...text)])),
  ];

  const old = COMMANDS.filter(({ name }) => keepOld ?? registered.includes(commandNames.toStored(name))).map(
    (command) => ({
      ...define(translate, command, optionNames.toStored, false),
      ...labelOf(commandNames.toStored(command.name), translate('former-command', { name: command.name })),
    }),
  );
  return [
    ...COMMANDS.map((command) =>
      define(translate, command, (name) => name, allowsUserInstall && !command.forAdmins),
    ),
    ...old,
  ];
}

/** Names are the same in every language, so that what one member types another can repeat. */
const labelOf = (name: string, [description, description_localizations]: ReturnType<Translate>): Label => ({
  name,
  description,
  description_localizations,
});

function define(
  translate: Translate,
  command: Command,
  spell: (option: string) => string,
  isForUsers: boolean,
): CommandDefinition {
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
        option.define(translate, labelOf(spell(key), translate(`${command.name}-${name}.${key}`))),
      ),
    })),
  };
}
