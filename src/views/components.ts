import type { APIActionRowComponent } from 'discord.js';
import { type APIMessageTopLevelComponent, ComponentType, subtext } from 'discord.js';
import { letterRows } from '../engine/board-code.ts';
import type { Scene } from '../render/scene.ts';
import { altText } from './alt-text.ts';
import type { Say } from './catalogue.ts';
import { dotted, lines, sentences } from './format.ts';
import type { Control, View } from './view.ts';

/** A view as Discord takes it. Its picture is the attached `file` or, with none, is spelt out in letters. */
export function componentsOf(
  say: Say,
  { text, picture, rows = [] }: View,
  file: string | undefined,
): APIMessageTopLevelComponent[] {
  const row = (controls: readonly Control[]): APIActionRowComponent<Control> => ({
    type: ComponentType.ActionRow,
    components: [...controls],
  });
  return [paragraph(text), ...(picture ? [shown(say, picture.scene, file)] : []), ...rows.map(row)];
}

const paragraph = (content: string): APIMessageTopLevelComponent => ({
  type: ComponentType.TextDisplay,
  content,
});

function shown(say: Say, scene: Scene, file: string | undefined): APIMessageTopLevelComponent {
  if (!file) return paragraph(letterBoard(say, scene));
  const item = { media: { url: `attachment://${file}` }, description: altText(say, scene) };
  return { type: ComponentType.MediaGallery, items: [item] };
}

function letterBoard(say: Say, { board, counter, message }: Scene): string {
  // A phone shows about 30 characters of a code block before it wraps.
  const rows = letterRows(board).map((row) => (board.width > 15 ? row : [...row].join(' ')));
  return lines(
    '```',
    ...rows,
    '```',
    dotted(counter, message),
    subtext(sentences(say('letters.key'), say('letters.why'))),
  );
}
