// Buttons outlive releases on the messages that carry them: add kinds freely, but never change one.

import { z } from 'zod';
import { STRENGTHS } from '../engine/duel-bot.ts';
import { GARDENS } from '../engine/gardens.ts';
import { DEALT_MODES, MODES } from '../engine/modes.ts';
import { MOVES } from '../engine/moves.ts';
import { ACTIONS } from '../engine/state.ts';
import { actionNames } from '../first-release.ts';
import { CONTESTS, PERIODS } from '../games/model.ts';
import { LOOKS } from '../render/scene.ts';

const id = z.string().regex(/^\d{1,20}$/);
const count = z.coerce.number().int().min(0).max(999_999_999);
const mode = z.enum(MODES);
const contest = z.enum(CONTESTS);
const season = z.string().regex(/^[\d-]{10}\.\d{1,9}$/);
const dealt = z.enum(DEALT_MODES);
const action = z.string().transform(actionNames.fromStored).pipe(z.enum(ACTIONS));
const audience = z.enum(['public', 'private']);
const guarded = z.enum(['hint', 'give-up']);

const button = <const Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Fields> => z.object({ kind: z.literal(kind), ...fields });

const Button = z.discriminatedUnion('kind', [
  button('act', { game: id, turn: count, action }),
  button('ask', { game: id, turn: count, what: z.enum([...guarded.options, 'take-root']) }),
  button('play-on', { game: id, turn: count }),
  button('look', { game: id, turn: count }),
  button('more', { game: id, turn: count }),
  button('rewind', { game: id, turn: count, to: z.enum(['back', 'start']) }),
  button('fair', { game: id }),
  button('map', { garden: z.enum(GARDENS).optional() }),
  button('level', {
    level: z
      .string()
      .regex(/^[a-z]+-\d{1,2}$/)
      .optional(),
  }),
  button('practice', { game: id }),
  button('past', { day: z.iso.date().optional() }),
  button('solution', { day: z.iso.date() }),
  button('guide', { mode }),
  button('stats', {}),
  button('lessons', {}),
  button('do', { game: id, turn: count, what: guarded }),
  button('new', { mode: dealt, audience, replaces: id.optional() }),
  button('draft', { draft: id, audience, replaces: id.optional() }),
  // The mode of a standard game, which needs no record to be played again.
  button('again', { game: id, mode: dealt.optional() }),
  button('resume', { game: id, audience }),
  button('review', { game: id }),
  button('replay', { game: id }),
  button('copy', { game: id }),
  button('daily', {}),
  button('share', { game: id }),
  button('copy-daily', { day: z.iso.date() }),
  button('standings', {
    contest,
    period: z.enum(PERIODS),
    page: count,
    reader: id.optional(),
    by: z.literal('wins').optional(),
    key: z.union([season, z.iso.date()]).optional(),
  }),
  button('offer-challenge', {}),
  button('post-challenge', {}),
  button('challenge', { challenge: id, what: z.enum(['play', 'standings']) }),
  button('challenge-board', { challenge: id, number: count, what: z.enum(['line', 'copy']) }),
  button('new-duel', { bot: z.enum(STRENGTHS).optional() }),
  button('duel', {
    duel: id,
    what: z.enum(['accept', 'decline', 'ask-resign', 'resign', 'rematch', 'bring', 'help']),
  }),
  button('duel-step', { duel: id, turn: count, move: z.enum(MOVES) }),
  button('duel-round', { duel: id, turn: count }),
  button('theme', { theme: z.enum(LOOKS) }),
  button('language', {
    whose: z.enum(['own', 'shared']),
    language: z
      .string()
      .regex(/^[a-z]{2}(-\w{2,3})?$/)
      .optional(),
  }),
  button('cancel', {}),
  button('forget-me', {}),
  button('admin-anywhere', {}),
  button('admin-end', { game: id }),
  button('admin-remove', { member: id }),
  button('admin-bar', { member: id }),
  button('admin-check', { reply: count, update: count.optional() }),
  button('admin-reset', { mode: contest }),
  button('admin-erase', {}),
  button('admin-stop', { what: z.enum(['posts', 'champion']) }),
  button('admin-stop-sure', { what: z.enum(['posts', 'champion']) }),
  button('admin-season', { season, what: z.enum(['ask-end', 'end']) }),
  button('admin-end-challenge', { challenge: id }),
]);

/** What a button does. */
export type Button = z.infer<typeof Button>;

/** One or more kinds of button. */
export type ButtonOf<Kind extends Button['kind']> = Extract<Button, { kind: Kind }>;

/** Every kind there is. */
export const BUTTON_KINDS: readonly Button['kind'][] = Button.options.map(({ shape }) => shape.kind.value);

const fieldsOf = (kind: string | undefined): string[] =>
  Object.keys(Button.options.find(({ shape }) => shape.kind.value === kind)?.shape ?? {});

/** The kind and its fields in their order above, joined by colons: `act:1453…:7:ne`. */
export function makeButtonId(button: Button): string {
  const values: Readonly<Record<string, unknown>> =
    button.kind === 'act' ? { ...button, action: actionNames.toStored(button.action) } : button;
  return fieldsOf(button.kind)
    .map((field) => values[field] ?? '')
    .join(':');
}

/** Gives nothing for any id that `makeButtonId` would not have made. */
export function parseButtonId(text: string): Button | undefined {
  const parts = text.split(':');
  const { data } = Button.safeParse(
    Object.fromEntries(fieldsOf(parts[0]).map((field, at) => [field, parts[at] || undefined])),
  );
  return data && makeButtonId(data) === text ? data : undefined;
}
