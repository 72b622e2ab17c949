// The few components that every message is made of.

import {
  type APIButtonComponentWithCustomId,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Move } from '../engine/moves.ts';
import type { ThemeName } from '../games/model.ts';
import type { Scene } from '../render/scene.ts';
import { type Button, makeButtonId } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { ARROWS } from './format.ts';

/** A button, ready to go in a row. */
export type Control = APIButtonComponentWithCustomId;

/** A menu, which fills a row. Each option does what a button would. */
export type Menu = APIStringSelectComponent;

/** A board's PNG or, with `film`, a GIF that ends on it. */
export interface Picture {
  readonly scene: Scene;
  readonly film?: readonly Scene[];
}

/** In the `text` theme a picture is told instead. */
export const isDrawn = ({ scene }: Picture): boolean => scene.theme !== 'text';

/** Every message is text, then perhaps a picture, then rows of buttons. */
export interface View {
  readonly text: string;
  readonly picture?: Picture;
  readonly rows?: readonly (readonly (Control | Menu)[])[];
  /** A file to download. Its name is plain ASCII. */
  readonly file?: { readonly name: string; readonly text: string };
  /** The rows go above the picture. */
  readonly rowsFirst?: boolean;
  /** The one member whose mention in it is meant to reach them. */
  readonly notifies?: string | undefined;
}

/** How loudly a button asks to be pressed. */
export const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** One of those. */
export type Style = keyof typeof STYLES;

/** A labelled button. */
export const control = (label: string, button: Button, style: Style = 'plain', enabled = true): Control => ({
  type: ComponentType.Button,
  custom_id: makeButtonId(button),
  label,
  style: STYLES[style],
  disabled: !enabled,
});

/** A button of the pad: an arrow, or for a screen reader a word. Red is told in words too. */
export function arrow(
  say: Say,
  theme: ThemeName,
  move: Move,
  button: Button,
  style: Style,
  enabled: boolean,
): Control {
  if (theme !== 'text')
    return { ...control('', button, style, enabled), label: undefined, emoji: { name: ARROWS[move] } };
  const way = say(`way.${move}`);
  return control(style === 'danger' ? say('spoken.fatal', { way }) : way, button, style, enabled);
}

/** `name` tells a message's menus apart. */
export const menu = (
  name: string,
  placeholder: string,
  options: readonly { label: string; button: Button; isChosen: boolean }[],
): Menu => ({
  type: ComponentType.StringSelect,
  custom_id: `menu:${name}`,
  placeholder,
  options: options.map(({ label, button, isChosen }) => ({
    label,
    value: makeButtonId(button),
    default: isChosen,
  })),
});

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

/** Asks before something that cannot be undone. */
export const confirmation = (say: Say, question: string, ...controls: Control[]): View =>
  choiceOf(question, controls, control(say('button.cancel'), { kind: 'cancel' }));
