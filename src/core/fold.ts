/**
 * What two spellings of a word have in common, in any language: no case, no width, no accent on a Latin letter, and
 * one `i` for Turkish's two.
 */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/(?<=\p{sc=Latin})\p{M}+|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
