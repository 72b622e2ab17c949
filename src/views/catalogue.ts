import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { FluentBundle, FluentResource, type FluentVariable, type TextTransform } from '@fluent/bundle';

/** A text from the catalogue, by `message` or `message.attribute`. Throws if it or one of its variables is missing. */
export type Say = (id: string, variables?: Readonly<Record<string, FluentVariable>>) => string;

const pathOf = (name: string): string =>
  createRequire(import.meta.url).resolve(`#assets/locales/${name}.ftl`);

/** Reads a catalogue from `assets/locales`. Numbers, plurals and dates follow `locale`. What it lacks comes from `fallback`. */
export function loadCatalogue(
  name: string,
  locale: string,
  { transform, fallback }: { transform?: TextTransform; fallback?: Say } = {},
): Say {
  const source = readFileSync(pathOf(name), 'utf8');
  // Isolation marks are for right-to-left text, and would break Markdown and be drawn as boxes.
  const bundle = new FluentBundle(locale, { useIsolating: false, transform });
  bundle.addResource(new FluentResource(source));
  return (id, variables) => {
    const [key = '', attribute] = id.split('.');
    const message = bundle.getMessage(key);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern && fallback) return fallback(id, variables);
    if (!pattern) throw new ReferenceError(`The catalogue ${name} has no ${id}`);
    return bundle.formatPattern(pattern, variables);
  };
}

/** Every catalogue there is. */
export interface Languages {
  /** As their files are named. English comes first. */
  readonly names: readonly string[];
  /** The catalogue of a locale, or else of its language, or else English. */
  sayIn(locale: string): Say;
}

const ENGLISH = 'en';

/** A language is a file in `assets/locales`, named like a locale of Discord's or its first part. */
export function loadLanguages(): Languages {
  const files = readdirSync(dirname(pathOf(ENGLISH))).filter((file) => file.endsWith('.ftl'));
  const names = [...new Set([ENGLISH, ...files.map((file) => basename(file, '.ftl')).sort()])];
  const english = loadCatalogue(ENGLISH, 'en-GB');
  const catalogues = new Map(
    names.map((name) => [
      name,
      name === ENGLISH ? english : loadCatalogue(name, name, { fallback: english }),
    ]),
  );
  return {
    names,
    sayIn: (locale) => catalogues.get(locale) ?? catalogues.get(locale.replace(/-.*/, '')) ?? english,
  };
}
