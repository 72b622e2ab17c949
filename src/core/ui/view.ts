// The few components that every message is made of.

import type { APIButtonComponentWithCustomId } from 'discord.js';
import { ButtonStyle, ComponentType } from 'discord.js';
import type { Move } from '../../engine/moves.ts';
import type { Chart } from '../../render/chart.ts';
import type { Scene, ThemeName } from '../../render/scene.ts';
import type { Abilities } from '../live/messages.ts';
import type { Registry } from '../registry.ts';
import { type ButtonId, buttonType } from '../requests/button.ts';
import type { Translate } from './catalogue.ts';
import { ARROWS } from './format.ts';
import type { Menu } from './menus.ts';

/** A button, ready to go in a row. */
export type Control = APIButtonComponentWithCustomId;

/** A board's PNG or, with `film`, a GIF that ends on it. */
export interface Picture {
  readonly scene: Scene;
  readonly film?: readonly Scene[];
  /** Others are likely to be shown the very same, so it is worth keeping. */
  readonly recurs?: boolean;
}

/** In the `text` theme a picture is told instead. */
export const isDrawn = ({ scene }: Picture): boolean => scene.theme !== 'text';

/** Every message is text, then perhaps a picture, then rows of buttons. */
export interface View {
  readonly text: string;
  readonly picture?: Picture;
  /** In a picture's place. The text has the same facts, so it is left out where it cannot be attached. */
  readonly chart?: Chart | undefined;
  /** Between the picture and the buttons, where a phone always shows it. */
  readonly caption?: string | undefined;
  readonly rows?: readonly (readonly (Control | Menu)[])[];
  /** A file to download. Its name is plain ASCII. */
  readonly file?: { readonly name: string; readonly text: string };
  /** The rows go above the picture. */
  readonly rowsFirst?: boolean;
  /** The members, 100 at most, whose mention in it is meant to reach them. */
  readonly notifies?: readonly string[] | undefined;
}

/** Where a view is shown: what can be done there, and which features there are to lead to. */
export interface Where {
  readonly abilities: Abilities;
  readonly registry: Registry;
}

/** How loudly a button asks to be pressed. */
const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** One of those. */
export type Style = keyof typeof STYLES;

/** A labelled button. */
export const control = (
  label: string,
  button: ButtonId,
  style: Style = 'plain',
  enabled = true,
): Control => ({
  type: ComponentType.Button,
  custom_id: button,
  label,
  style: STYLES[style],
  disabled: !enabled,
});

/** A button of the pad: an arrow, or for a screen reader a word. Red is told in words too. */
export function arrow(
  say: Translate,
  theme: ThemeName,
  move: Move,
  button: ButtonId,
  style: Style,
  enabled: boolean,
): Control {
  if (theme !== 'text')
    return { ...control('', button, style, enabled), label: undefined, emoji: { name: ARROWS[move] } };
  const way = say(`way.${move}`);
  return control(style === 'danger' ? say('spoken.fatal', { way }) : way, button, style, enabled);
}

/** Rows of controls, with gaps where one is left out. */
export type Rows = readonly (readonly (Control | false | undefined)[])[];

/** The controls that are there, in the rows that have any. */
export const rowsFrom = <T>(rows: readonly (readonly (T | false | undefined)[])[]): T[][] =>
  rows
    .map((row) => row.filter((one): one is T => one !== false && one !== undefined))
    .filter((row) => row.length > 0);

/** Buttons in rows of at most `length`. A full row of five wraps on some phones. */
export const inRows = <T>(controls: readonly T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(controls.length / length) }, (_, row) =>
    controls.slice(row * length, (row + 1) * length),
  );

/** Text with a few buttons. */
export const note = (text: string, ...controls: Control[]): View => ({
  text,
  rows: inRows(controls, 3),
});

/** Offers something that cannot be undone. The last row is where the thumb was, so that one is harmless. */
export const choiceOf = (text: string, dangers: Control[], safe: Control): View => ({
  text,
  rows: [dangers, [safe]],
});

/** Says no to a question. */
export const cancelButton = buttonType('cancel', {});

/** Asks before something that cannot be undone. */
export const confirmation = (say: Translate, question: string, ...controls: Control[]): View =>
  choiceOf(question, controls, control(say('button.cancel'), cancelButton()));

/** Asks the channel to play, from the end of a game. */
export const challengeControl = (
  say: Translate,
  { abilities, registry: { shortcuts } }: Where,
): Control | false =>
  abilities.hasCompany &&
  shortcuts.challenge !== undefined &&
  control(say('button.challenge'), shortcuts.challenge);

/** Leads to the home screen, from the end of a game. */
export const homeControl = (say: Translate, { registry: { shortcuts } }: Where): Control | false =>
  shortcuts.home !== undefined && control(say('button.home'), shortcuts.home);
