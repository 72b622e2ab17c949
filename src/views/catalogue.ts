import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { FluentBundle, FluentResource, type FluentVariable, type TextTransform } from '@fluent/bundle';

/** A text from the catalogue, by `message` or `message.attribute`. Throws if it or one of its variables is missing. */
export type Say = (id: string, variables?: Readonly<Record<string, FluentVariable>>) => string;

/** Reads a catalogue from `assets/locales`. Numbers, plurals and dates follow `locale`. */
export function loadCatalogue(name: string, locale: string, transform?: TextTransform): Say {
  const source = readFileSync(createRequire(import.meta.url).resolve(`#assets/locales/${name}.ftl`), 'utf8');
  // Isolation marks are for right-to-left text, and would break Markdown and be drawn as boxes.
  const bundle = new FluentBundle(locale, { useIsolating: false, transform });
  bundle.addResource(new FluentResource(source));
  return (id, variables) => {
    const [key = '', attribute] = id.split('.');
    const message = bundle.getMessage(key);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) throw new ReferenceError(`The catalogue ${name} has no ${id}`);
    return bundle.formatPattern(pattern, variables);
  };
}
