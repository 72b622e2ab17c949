import type { APIActionRowComponent } from 'discord.js';
import { type APIMessageTopLevelComponent, ComponentType, subtext } from 'discord.js';
import { letterRows } from '../engine/board-code.ts';
import type { Scene } from '../render/scene.ts';
import { altText } from './alt-text.ts';
import type { Say } from './catalogue.ts';
import { dotted, lines, sentences } from './format.ts';
import type { Control, View } from './view.ts';

/** A picture is an attached `file`, or else is spelt out in letters, with a word on `why`. */
export type Showing = { readonly file: string } | { readonly why: 'forbidden' | 'refused' };

/** A view as Discord takes it. */
export function componentsOf(
  say: Say,
  { text, picture, rows = [] }: View,
  as: Showing,
): APIMessageTopLevelComponent[] {
  const row = (controls: readonly Control[]): APIActionRowComponent<Control> => ({
    type: ComponentType.ActionRow,
    components: [...controls],
  });
  return [paragraph(text), ...(picture ? [shown(say, picture.scene, as)] : []), ...rows.map(row)];
}

/** Text as a component. */
export const paragraph = (content: string): APIMessageTopLevelComponent => ({
  type: ComponentType.TextDisplay,
  content,
});

function shown(say: Say, scene: Scene, as: Showing): APIMessageTopLevelComponent {
  if ('why' in as) return paragraph(letterBoard(say, scene, as.why));
  const item = { media: { url: `attachment://${as.file}` }, description: altText(say, scene) };
  return { type: ComponentType.MediaGallery, items: [item] };
}

function letterBoard(say: Say, { board, counter, message }: Scene, why: string): string {
  // A phone shows about 30 characters of a code block before it wraps.
  const rows = letterRows(board).map((row) => (board.width > 15 ? row : [...row].join(' ')));
  return lines(
    '```',
    ...rows,
    '```',
    dotted(counter, message),
    subtext(sentences(say('letters.key'), say(`letters.${why}`))),
  );
}
