import type { ThemeName } from '../scene.ts';
import type { Theme } from '../theme.ts';
import { contrast } from './contrast.ts';
import { illustrated } from './illustrated.ts';
import { pegs } from './pegs.ts';

/** Every theme by its name. `text` is told and not drawn, so any will do for it. */
export const THEMES: Readonly<Record<ThemeName, Theme>> = { illustrated, pegs, contrast, text: illustrated };
