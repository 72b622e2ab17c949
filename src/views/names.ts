// Words that members chose. They stay text, whatever they hold.
import { userMention } from 'discord.js';

/** In narrow letters: what is left of a phone's line beside a rank and three figures. */
const ROW_WIDTH = 14;
const WIDE = /[MWmw@%ЖШЩЮЫФжшщюыф]|[^\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{ASCII}]/u;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** One line, with nothing that turns text around, and no towers of accents. */
export const oneLine = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .trim();

/** Text that Discord shows as it is: no Markdown, link, mention or emoji code. */
export function literal(text: string): string {
  const escaped = oneLine(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
  // Without the mark, the figures that follow would be drawn inside the name.
  return RIGHT_TO_LEFT.test(text) ? `${escaped}\u200e` : escaped;
}

/** A display name, cut to fit a row. With none known it is a mention, which Discord may show as a number. */
export function shortName(member: string, name = ''): string {
  const letters = [...new Intl.Segmenter().segment(oneLine(name))].map(({ segment }) => segment);
  let width = 0;
  const kept = letters.filter((letter) => {
    width += WIDE.test(letter) ? 2 : /\p{Lu}/u.test(letter) ? 1.3 : 1;
    return width <= ROW_WIDTH;
  });
  if (kept.length === 0) return userMention(member);
  return kept.length < letters.length ? `${literal(kept.slice(0, -1).join(''))}…` : literal(name);
}
