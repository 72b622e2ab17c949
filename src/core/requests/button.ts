// Buttons outlive releases on the messages that carry them: add kinds freely, but never change one.

import { z } from 'zod';
import type { Handler, Reply } from './reply.ts';
import type { RequestContext } from './request.ts';

/** A kind and its fields in their order, joined by colons: `act:1453…:7:ne`. */
export type ButtonId = string;

/** One of Discord's ids. */
export const Snowflake = z.string().regex(/^\d{1,20}$/);

/** A number in a button's id. */
export const Digits = z.coerce.number().int().min(0).max(999_999_999);

/** A kind of button, and what its press does. */
export interface ButtonHandler {
  readonly kind: string;
  /** Gives nothing for any id that its type would not have made. */
  parse(id: ButtonId): object | undefined;
  readonly press: Handler<ButtonId>;
}

/** A kind of button. Calling it makes an id. */
export interface ButtonType<Fields> {
  (...fields: Record<string, never> extends Fields ? [Fields?] : [Fields]): ButtonId;
  handle(handler: Handler<Fields>): ButtonHandler;
}

/** What a kind of button holds. */
export type FieldsOf<Type> = Type extends ButtonType<infer Fields> ? Fields : never;

/** Defines one. A feature's `buttons` say what it does. */
export function buttonType<Shape extends z.ZodRawShape>(
  kind: string,
  shape: Shape,
): ButtonType<z.infer<z.ZodObject<Shape>>> {
  type Fields = z.infer<z.ZodObject<Shape>>;
  const [schema, names] = [z.object(shape), Object.keys(shape)];
  function make(fields = {} as Fields): ButtonId {
    const values: Readonly<Record<string, unknown>> = z.encode(schema, fields);
    return [kind, ...names.map((name) => values[name] ?? '')].join(':');
  }
  function parse(id: ButtonId): Fields | undefined {
    const parts = id.split(':').slice(1);
    const { data } = schema.safeParse(
      Object.fromEntries(names.map((name, at) => [name, parts[at] || undefined])),
    );
    return data && make(data) === id ? data : undefined;
  }
  const handle = (handler: Handler<Fields>): ButtonHandler => ({
    kind,
    parse,
    press(request, id) {
      const fields = parse(id);
      return fields ? handler(request, fields) : outdated(request);
    },
  });
  return Object.assign(make, { handle });
}

/** For a button or a command that this version does not have. */
export const outdated = ({ say }: RequestContext): Reply => ({
  how: 'ephemeral',
  view: { text: say('refusal.outdated') },
});

/** Takes a press to the handler of its kind. */
export const pressButton: Handler<ButtonId> = (request, id) =>
  request.registry.buttons.get(id.replace(/:.*/s, ''))?.press(request, id) ?? outdated(request);
