// Words that members chose. They stay text, whatever they hold.

import { userMention } from 'discord.js';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Controls, but for those that scripts and emoji are spelt with: the two joiners, Mongolian's separator, and flags' tags. */
const CONTROL = /(?!\p{Join_Control}|[\u180e\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** Hangul's fillers and the empty Braille cell are letters that show as a gap. */
const GAP = /[\s\u115f\u1160\u3164\uffa0\u2800]+/g;

const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** One line, with nothing that turns text around, and no towers of accents. It is empty if nothing in it can be seen. */
export function oneLine(text: string): string {
  const line = text
    .replace(GAP, ' ')
    .replace(CONTROL, '')
    .replace(/([\u0300-\u036f]{2})[\u0300-\u036f]+/g, '$1')
    .replace(/(\p{M}{5})\p{M}+/gu, '$1')
    .trim();
  return VISIBLE.test(line) ? line : '';
}

/** Text that Discord shows as it is: no Markdown, link, mention or emoji code. */
export function literal(text: string): string {
  const escaped = oneLine(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
  // Without the mark, the figures that follow would be drawn inside the name.
  return RIGHT_TO_LEFT.test(text) ? `${escaped}\u200e` : escaped;
}

/** Someone, and the display name that they last played under. */
export interface Someone {
  readonly member: string;
  readonly name: string | undefined;
}

/**
 * A member's whole display name. With none to be seen it is a mention, which Discord may show as a number. If one
 * of the `others` looks the same, the end of the id tells them apart.
 */
export function nameAmong({ member, name = '' }: Someone, others: readonly Someone[] = []): string {
  const looks = (text = ''): string => oneLine(text).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const own = looks(name);
  if (!own) return userMention(member);
  const isShared = others.some((other) => other.member !== member && looks(other.name) === own);
  return isShared ? `${literal(name)} (…${member.slice(-4)})` : literal(name);
}

/** The letters of the pictures' Latin and Cyrillic font that names are made of. */
export const DRAWN =
  /[ -~\u00a1-\u00ac\u00ae-\u0148\u014a-\u0161\u0164-\u017e\u0218-\u021b\u0400-\u045f\u0490\u0491]/;

const DRAWN_LENGTH = 14;

/** A name for a picture: its start, without its ornaments. Nothing, if the font lacks one of its letters. */
export function drawnName(name = '', length = DRAWN_LENGTH): string | undefined {
  const letters = [...oneLine(name).normalize('NFKC')];
  if (letters.some((letter) => /\p{L}/u.test(letter) && !DRAWN.test(letter))) return undefined;
  const drawn = oneLine(letters.filter((letter) => DRAWN.test(letter)).join(''));
  // The end is kept too, since that is where long names mostly differ.
  return drawn.length > length ? `${drawn.slice(0, length - 6)}…${drawn.slice(-5)}` : drawn || undefined;
}
