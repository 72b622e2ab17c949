// Reads and completes what is typed, such as `/shop buy item:tea count:2`, from the registered definitions.
import type { CommandOption, PageState } from '../model.ts';

const TYPE = { subcommand: 1, integer: 4, boolean: 5, user: 6, channel: 7, role: 8, file: 11 };

/** Something that could come next, and the whole line with it. */
export interface Suggestion {
  readonly label: string;
  readonly description: string;
  readonly line: string;
}

/** A command that is ready to send. */
export interface Invocation {
  readonly command: string;
  readonly options: Record<string, string | number | boolean>;
  /** It is still being typed, in this option. */
  readonly focused?: string;
}

/** Every command that can be run, named by its whole path. */
const runnable = (options: readonly CommandOption[], above = ''): CommandOption[] =>
  options.flatMap((option) => {
    const name = above + option.name;
    return option.options?.[0]?.type === TYPE.subcommand
      ? runnable(option.options, `${name} `)
      : [{ ...option, name }];
  });

function choicesOf(
  option: CommandOption,
  state: PageState,
): readonly { name: string; value: string | number | boolean }[] | undefined {
  if (option.type === TYPE.boolean)
    return [
      { name: 'True', value: true },
      { name: 'False', value: false },
    ];
  const named = {
    [TYPE.user]: state.members,
    [TYPE.channel]: state.channels.filter(({ server, isUserInstall }) => server && !isUserInstall),
    [TYPE.role]: state.roles,
  }[option.type ?? 0];
  return named?.map(({ id, name }) => ({ name, value: id })) ?? option.choices;
}

/** Without case or accents, and so with one `i` for Turkish's two. */
const loose = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\u0300-\u036f]/g, '');

/** Commas and runs of spaces part words as one space does. */
const tidy = (line: string): string => line.replace(/[\s,]+/g, ' ').trimStart();

/** The command that a line starts with, what stands before its first option, and each option's text. */
function split(
  line: string,
  state: PageState,
): { command: CommandOption; stray: string; given: [CommandOption, string][] } | undefined {
  const command = runnable(state.commands).find(({ name }) =>
    `${line.toLowerCase()} `.startsWith(`/${name} `),
  );
  if (!command) return undefined;
  const [stray = '', ...parts] = line.slice(command.name.length + 1).split(/\s([a-z][\w-]*):/i);
  const given: [CommandOption, string][] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const name = parts[at]?.toLowerCase() ?? '';
    given.push([
      command.options?.find((option) => option.name === name) ?? { name, description: '' },
      parts[at + 1] ?? '',
    ]);
  }
  return { command, stray, given };
}

/** The commands, options or values that fit what has been typed so far. */
export function suggest(text: string, state: PageState): Suggestion[] {
  const line = tidy(text);
  const typed = split(line, state);
  if (!typed) {
    return runnable(state.commands)
      .filter(({ name }) => line.startsWith('/') && name.includes(line.slice(1).toLowerCase()))
      .map(({ name, description }) => ({ label: `/${name}`, description, line: `/${name} ` }));
  }
  const [option, value = ''] = typed.given.at(-1) ?? [];
  if (option && !/\S\s/.test(value)) {
    const start = line.slice(0, line.length - value.length);
    const choices = choicesOf(option, state)?.filter(({ name }) =>
      loose(name).startsWith(loose(value.trim())),
    );
    return (choices ?? []).map(({ name }) => ({ label: name, description: '', line: `${start}${name} ` }));
  }
  const [, start = `${line} `, word = ''] =
    (line.length > typed.command.name.length + 1 && /^(.*\s)(\S*)$/s.exec(line)) || [];
  return (typed.command.options ?? [])
    .filter(
      (other) => other.name.startsWith(word.toLowerCase()) && !typed.given.some(([used]) => used === other),
    )
    .map(({ name, description }) => ({ label: `${name}:`, description, line: `${start}${name}:` }));
}

/** Whether the option that is being typed is waiting for a file. */
export function wantsFile(line: string, state: PageState): boolean {
  const [option, value] = split(line, state)?.given.at(-1) ?? [];
  return option?.type === TYPE.file && !value?.trim();
}

/** What to ask the bot if the option that is being typed has autocomplete, and the line up to its value. */
export function autocompleteOf(
  text: string,
  state: PageState,
): { ask: Invocation; start: string } | undefined {
  const line = tidy(text);
  const typed = split(line, state);
  const [option, value = ''] = typed?.given.at(-1) ?? [];
  if (!typed || !option?.autocomplete || /\S\s$/.test(value)) return undefined;
  const ask = { command: typed.command.name, options: { [option.name]: value.trim() }, focused: option.name };
  return { ask, start: line.slice(0, line.length - value.length) };
}

/** Gives a sentence instead for a line that Discord's own client would not send. */
export function parse(line: string, state: PageState): Invocation | string {
  const typed = split(tidy(line).trim(), state);
  if (!typed) return 'Type / and choose a command.';
  if (typed.stray.trim()) return 'Write each option as name:value.';
  const options: Invocation['options'] = {};
  for (const [option, text] of typed.given) {
    const {
      name,
      type,
      min_value: min = Number.MIN_SAFE_INTEGER,
      max_value: max = Number.MAX_SAFE_INTEGER,
    } = option;
    const choices = choicesOf(option, state);
    const word = text.trim();
    const value = choices
      ? choices.find((choice) =>
          [choice.name, String(choice.value)].some((one) => loose(one) === loose(word.replace(/^[@#]/, ''))),
        )?.value
      : type === TYPE.integer
        ? Number(word)
        : word;
    if (type === undefined) return `This command has no option ${name}.`;
    if (!word) return `Give ${name} a value.`;
    if (value === undefined) return `${name} is one of ${choices?.map((choice) => choice.name).join(', ')}.`;
    if (typeof value === 'number' && !(Number.isInteger(value) && value >= min && value <= max)) {
      return `${name} is a whole number from ${min} to ${max}.`;
    }
    options[name] = value;
  }
  const missing = typed.command.options?.find(({ name, required }) => required && !(name in options));
  return missing ? `This command needs ${missing.name}.` : { command: typed.command.name, options };
}
