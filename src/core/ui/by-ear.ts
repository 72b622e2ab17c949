import type { ThemeName } from '../../render/scene.ts';
import type { Translate } from './catalogue.ts';

/** The texts that speak of what is only drawn. Each has a twin of the same name under `by-ear`. */
const VISUAL =
  /^(tip\.(opening|first|classic|to-classic|lessons-[23]|hint)|strip\.slip|help\.(rules|buttons|fatal-on)|duel-help\.(mowers|marks))$/;

/** The words for a theme: the `text` one speaks of no stripe, star or colour. */
export const sayFor = (theme: ThemeName, say: Translate): Translate =>
  theme === 'text'
    ? (id, variables) => say(VISUAL.test(id) ? id.replace(/^[^.]+/, 'by-ear') : id, variables)
    : say;
