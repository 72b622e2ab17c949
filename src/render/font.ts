import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** The bundled fonts, by file. A bare server has none of its own, and would draw no text. */
export const FONTS = { latin: 'Rubik-Bold.woff2', cjk: 'NotoSansCJK-Bold.woff2' } as const;

/** Japanese and Korean, with their punctuation. */
export const CJK = /[\u2e80-\uffef]/u;

const registered = new Set<string>();

function familyOf(file: string): string {
  const family = `Bundled ${file}`;
  if (!registered.has(file)) {
    const path = createRequire(import.meta.url).resolve(`#assets/fonts/${file}`);
    if (!GlobalFonts.registerFromPath(path, family))
      throw new Error(`The font at ${path} could not be loaded`);
    registered.add(file);
  }
  return `"${family}"`;
}

/** The fonts that a text needs, at a size in pixels. Each is loaded when it is first needed. */
export const font = (size: number, text = ''): string =>
  `bold ${size}px ${[FONTS.latin, ...(CJK.test(text) ? [FONTS.cjk] : [])].map(familyOf).join()}`;
