import type { Registry } from '../registry.ts';
import { outdated } from './button.ts';
import type { Option } from './options.ts';
import { ephemeral, type Handler, type Reply } from './reply.ts';
import type { RequestContext } from './request.ts';

type OptionsOf<Values> = { readonly [Name in keyof Values]: Option<Values[Name]> };

/** A name and its options, beside their handler. The catalogue describes them as `command-name.option`. */
export interface Subcommand {
  readonly name: string;
  options(registry: Registry): ReadonlyMap<string, Option<unknown>>;
  readonly run: Handler<Readonly<Record<string, unknown>>>;
}

/** `run` is given only values that its options allow. Anything else is answered here. */
export function subcommand<Values extends Record<string, unknown>>(spec: {
  readonly name: string;
  /** A function, if they depend on what the features bring. */
  readonly options?: OptionsOf<Values> | ((registry: Registry) => OptionsOf<Values>);
  run(request: RequestContext, values: Values): Promise<Reply> | Reply;
}): Subcommand {
  const optionsIn = (registry: Registry): Map<string, Option<unknown>> =>
    new Map(
      Object.entries(typeof spec.options === 'function' ? spec.options(registry) : (spec.options ?? {})),
    );
  return {
    name: spec.name,
    options: optionsIn,
    run(request, given) {
      const options = optionsIn(request.registry);
      if (Object.keys(given).some((key) => !options.has(key))) return outdated(request);
      for (const [key, { schema, complain }] of options) {
        if (!schema.safeParse(given[key]).success) return ephemeral(complain(request.say, key));
      }
      // Each value has just passed the schema that its type comes from.
      return spec.run(request, given as Values);
    },
  };
}
