import type { APIActionRowComponent, APIMessageTopLevelComponent } from 'discord.js';
import { ComponentType, subtext } from 'discord.js';
import { letterRows } from '../../engine/board-code.ts';
import { type Square, squareAt, squareName } from '../../engine/square.ts';
import type { Scene } from '../../render/scene.ts';
import { altText } from './alt-text.ts';
import type { Translate } from './catalogue.ts';
import { dotted, lines, sentences } from './format.ts';
import type { Menu } from './menus.ts';
import { literal } from './names.ts';
import { spokenScene } from './spoken.ts';
import { type Control, isDrawn, type Picture, type View } from './view.ts';

/** A picture is an attached `file`, or else is spelt out in letters, with a word on `why`. */
export type Showing = { readonly file: string } | { readonly why: 'forbidden' | 'refused' };

/** A view as Discord takes it. */
export function componentsOf(
  say: Translate,
  { text, picture, chart, caption, file, rows = [], rowsFirst }: View,
  as: Showing,
): APIMessageTopLevelComponent[] {
  const row = (controls: readonly (Control | Menu)[]): APIActionRowComponent<Control | Menu> => ({
    type: ComponentType.ActionRow,
    components: [...controls],
  });
  const drawn = chart && 'file' in as ? [gallery(as.file, say('alt.chart', { title: chart.title }))] : [];
  const [board, controls] = [picture ? [shown(say, picture, as)] : drawn, rows.map(row)];
  const download: APIMessageTopLevelComponent =
    'file' in as
      ? { type: ComponentType.File, file: { url: `attachment://${as.file}` } }
      : paragraph(say('export.refused'));
  return [
    paragraph(text),
    ...(file ? [download] : []),
    ...(rowsFirst
      ? [...controls, ...board]
      : [...board, ...(caption ? [paragraph(caption)] : []), ...controls]),
  ];
}

/** Text as a component. */
export const paragraph = (content: string): APIMessageTopLevelComponent => ({
  type: ComponentType.TextDisplay,
  content,
});

const gallery = (file: string, description: string): APIMessageTopLevelComponent => ({
  type: ComponentType.MediaGallery,
  items: [{ media: { url: `attachment://${file}` }, description }],
});

function shown(say: Translate, picture: Picture, as: Showing): APIMessageTopLevelComponent {
  const { scene } = picture;
  if (!isDrawn(picture)) return paragraph(spokenScene(say, picture));
  if ('why' in as) return paragraph(letterBoard(say, scene, as.why));
  return gallery(as.file, altText(say, scene));
}

function letterBoard(
  say: Translate,
  { board, rival, arrivals = [], advice, mistake, counter, message, detail }: Scene,
  why: string,
): string {
  const stuck = board.features?.stuck ?? [];
  const marked = (letter: string, square: Square): string => {
    if (square === board.tuft) return letter;
    if (square === rival?.square) return '&';
    if (rival?.mowers.includes(square)) return 'w';
    const arrival = letter === '.' && arrivals.find((one) => one.square === square);
    if (arrival) return String(arrival.steps);
    return square === advice
      ? '*'
      : square === mistake
        ? '!'
        : stuck.includes(square)
          ? letter.toUpperCase()
          : letter;
  };
  // A phone shows about 30 characters of a code block before it wraps.
  const rows = letterRows(board).map((text, row) =>
    [...text]
      .map((letter, column) => marked(letter, squareAt(column, row)))
      .join(board.width > 15 ? '' : ' '),
  );
  const pointTo = (mark: string, square: Square | undefined): string | false =>
    square !== undefined &&
    say(`letters.${mark}${square === board.tuft ? '-here' : ''}`, { square: squareName(square) });
  const key = sentences(
    say('letters.key'),
    rival && say('letters.duel'),
    arrivals.length > 0 && say('letters.arrivals'),
    board.features && sentences(say('letters.gardens'), say('letters.stuck')),
    pointTo('advice', advice),
    pointTo('mistake', mistake),
    say(`letters.${why}`),
  );
  // A duel's strip names its members.
  const strip = [dotted(counter, message), detail].map((text) => (rival ? literal(text) : text));
  return lines('```', ...rows, '```', ...strip, subtext(key));
}
