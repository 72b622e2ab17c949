// The few components that every message is made of.
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIMessageTopLevelComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { letterRows } from '../engine/board-code.ts';
import type { Scene } from '../render/scene.ts';
import { type Button, makeButtonId } from './button-id.ts';

/** A button, ready to go in a row. */
export type Control = APIButtonComponentWithCustomId;

/** A board's PNG or, with `film`, a GIF that ends on it. */
export interface Picture {
  readonly scene: Scene;
  readonly film?: readonly Scene[];
  readonly alt: string;
}

/** Every message is text, then perhaps a picture, then rows of buttons. */
export interface View {
  readonly text: string;
  readonly picture?: Picture;
  readonly rows?: readonly (readonly Control[])[];
}

/** How loudly a button asks to be pressed. */
export const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** A labelled button. */
export const control = (
  label: string,
  button: Button,
  style: keyof typeof STYLES = 'plain',
  enabled = true,
): Control => ({
  type: ComponentType.Button,
  custom_id: makeButtonId(button),
  label,
  style: STYLES[style],
  disabled: !enabled,
});

/** Text with at most one row of buttons. */
export const note = (text: string, ...controls: Control[]): View => ({
  text,
  rows: controls.length > 0 ? [controls] : [],
});

/** Asks before something that cannot be undone. */
export const confirmation = (question: string, ...controls: Control[]): View =>
  note(question, ...controls, control('Cancel', { kind: 'cancel' }));

/** Such as `daleks-turn-3.png`. Discord does not promise that a client drops its copy when a name is reused. */
export const fileName = ({ scene, film }: Picture): string =>
  film ? 'replay.gif' : `daleks-${scene.counter.toLowerCase().replace(/\W+/g, '-')}.png`;

/** The components of a view. With `as: 'text'` the picture is spelt out, for where files cannot be attached. */
export function componentsOf(
  { text, picture, rows = [] }: View,
  as: 'file' | 'text',
): APIMessageTopLevelComponent[] {
  const components: APIMessageTopLevelComponent[] = [{ type: ComponentType.TextDisplay, content: text }];
  if (picture && as === 'text')
    components.push({ type: ComponentType.TextDisplay, content: textBoard(picture.scene) });
  if (picture && as === 'file') {
    const item = { media: { url: `attachment://${fileName(picture)}` }, description: picture.alt };
    components.push({ type: ComponentType.MediaGallery, items: [item] });
  }
  const row = (controls: readonly Control[]): APIActionRowComponent<Control> => ({
    type: ComponentType.ActionRow,
    components: [...controls],
  });
  return [...components, ...rows.map(row)];
}

function textBoard({ board, counter, message }: Scene): string {
  // A phone shows about 30 characters of a code block before it wraps.
  const lines = letterRows(board).map((row) => (board.width > 15 ? row : [...row].join(' ')));
  return [
    ['```', ...lines, '```'].join('\n'),
    `${counter} · ${message}`,
    '-# `@` Doctor, `d` Dalek, `f` fast Dalek, `x` wreck, `r` rock. For pictures, an admin must give me the **Attach Files** permission here.',
  ].join('\n');
}
