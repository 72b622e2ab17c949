import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import type { FluentVariable, TextTransform } from '@fluent/bundle';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Feature } from '../feature.ts';

/** A text from the catalogue, by `message` or `message.attribute`. Throws if it or one of its variables is missing. */
export type Translate = (id: string, variables?: Readonly<Record<string, FluentVariable>>) => string;

/** Words that wait for their language. */
export type Phrase = (say: Translate) => string;

const pathOf = (name: string): string =>
  createRequire(import.meta.url).resolve(`#assets/locales/${name}.ftl`);

const ENGLISH = 'en';

/** A language's files. A translation is one file; English is that of the shared parts, and each feature's own. */
export const filesOf = (name: string, features: readonly Feature[]): (string | URL)[] => [
  pathOf(name),
  ...(name === ENGLISH ? features.flatMap(({ sentences }) => sentences ?? []) : []),
];

/** Several files can add to one message. Numbers, plurals and dates follow `locale`. What they lack comes from `fallback`. */
export function loadCatalogue(
  files: readonly (string | URL)[],
  locale: string,
  { transform, fallback }: { transform?: TextTransform; fallback?: Translate } = {},
): Translate {
  // Isolation marks are for right-to-left text, and would break Markdown and be drawn as boxes.
  const bundle = new FluentBundle(locale, { useIsolating: false, transform });
  for (const file of files) {
    const resource = new FluentResource(readFileSync(file, 'utf8'));
    for (const entry of resource.body)
      entry.attributes = { ...bundle.getMessage(entry.id)?.attributes, ...entry.attributes };
    bundle.addResource(resource, { allowOverrides: true });
  }
  return (id, variables) => {
    const [key = '', attribute] = id.split('.');
    const message = bundle.getMessage(key);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern && fallback) return fallback(id, variables);
    if (!pattern) throw new ReferenceError(`The catalogue of ${locale} has no ${id}`);
    return bundle.formatPattern(pattern, variables);
  };
}

/** Every catalogue there is. */
export interface Languages {
  /** As their files are named. English comes first. */
  readonly names: readonly string[];
  /** The catalogue of a locale, or else of its language, or else English. */
  sayIn(locale: string): Translate;
}

/** A language is a file in `assets/locales`, named like a locale of Discord's or its first part. */
export function loadLanguages(features: readonly Feature[]): Languages {
  const files = readdirSync(dirname(pathOf(ENGLISH))).filter((file) => file.endsWith('.ftl'));
  const names = [...new Set([ENGLISH, ...files.map((file) => basename(file, '.ftl')).sort()])];
  const english = loadCatalogue(filesOf(ENGLISH, features), 'en-GB');
  const catalogues = new Map(
    names.map((name) => [
      name,
      name === ENGLISH ? english : loadCatalogue(filesOf(name, features), name, { fallback: english }),
    ]),
  );
  return {
    names,
    sayIn: (locale) => catalogues.get(locale) ?? catalogues.get(locale.replace(/-.*/, '')) ?? english,
  };
}
