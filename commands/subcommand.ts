import type { Call } from './call.ts';
import type { Option } from './options.ts';
import { type Handler, type Reply, whisper } from './reply.ts';

/** A name and its options, beside their handler. The catalogue describes them as `command-name.option`. */
export interface Subcommand {
  readonly name: string;
  readonly options: ReadonlyMap<string, Option<unknown>>;
  readonly run: Handler<Readonly<Record<string, unknown>>>;
}

/** `run` is given only values that its options allow. Anything else is answered here. */
export function subcommand<Values extends Record<string, unknown>>(spec: {
  readonly name: string;
  readonly options?: { readonly [Name in keyof Values]: Option<Values[Name]> };
  run(call: Call, values: Values): Promise<Reply> | Reply;
}): Subcommand {
  const options = new Map<string, Option<unknown>>(Object.entries(spec.options ?? {}));
  return {
    name: spec.name,
    options,
    run(call, given) {
      if (Object.keys(given).some((key) => !options.has(key))) return whisper(call.say('refusal.outdated'));
      for (const [key, { schema, complain }] of options) {
        if (!schema.safeParse(given[key]).success) return whisper(complain(call.say, key));
      }
      // Each value has just passed the schema that its type comes from.
      return spec.run(call, given as Values);
    },
  };
}
