import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const FAMILY = 'Bundled Rubik';
let registered = false;

/** The bundled font at a size in pixels. A bare server has no font of its own, and would draw no text. */
export function font(size: number): string {
  if (!registered) {
    const path = createRequire(import.meta.url).resolve('#assets/fonts/Rubik-Bold.woff2');
    registered = GlobalFonts.registerFromPath(path, FAMILY) !== null;
    if (!registered) throw new Error(`The font at ${path} could not be loaded`);
  }
  return `bold ${size}px "${FAMILY}"`;
}
