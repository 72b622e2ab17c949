// The limits that Discord documents and its OpenAPI description does not check.
import { Locale } from 'discord.js';
import { z } from 'zod';
import type { CommandOption, Component, Modal } from './model.ts';

/** The message flags that matter here. */
export const FLAGS = { ephemeral: 1 << 6, componentsV2: 1 << 15 } as const;

// Discord's own list of emoji is unpublished. A literal with the `v` flag needs a later compile target.
// biome-ignore lint/complexity/useRegexLiterals: see above
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
const text = (max: number): z.ZodString => z.string().min(1).max(max);

const Button = z
  .strictObject({
    type: z.literal(2),
    custom_id: text(100),
    style: z.int().min(1).max(4),
    label: text(80).optional(),
    emoji: z.strictObject({ name: z.string().regex(EMOJI) }).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((button) => button.label ?? button.emoji, 'A button needs a label or an emoji');

const Picker = z.strictObject({
  type: z.literal([5, 6]),
  custom_id: text(100),
  placeholder: text(150).optional(),
  max_values: z.int().min(1).max(25).optional(),
});

const StringMenu = Picker.extend({
  type: z.literal(3),
  options: z
    .array(z.strictObject({ label: text(100), value: text(100), default: z.boolean().optional() }))
    .min(1)
    .max(25)
    .refine((all) => new Set(all.map(({ value }) => value)).size === all.length, 'Values must be unique')
    .refine((all) => all.filter((one) => one.default).length < 2, 'At most one default'),
}).refine(({ options, max_values = 1 }) => max_values <= options.length, 'Too few options');

const Menu = z.union([StringMenu, Picker]);

const TextInput = z
  .strictObject({
    type: z.literal(4),
    custom_id: text(100),
    style: z.literal([1, 2]),
    max_length: z.int().min(1).max(4000).optional(),
    value: text(4000).optional(),
    required: z.boolean().optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'The value is too long');

/** A modal, of the parts that the stand-in knows. */
export const ModalBody: z.ZodType<Modal> = z.strictObject({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.strictObject({ type: z.literal(18), label: text(45), component: z.union([TextInput, Menu]) }))
    .min(1)
    .max(5)
    .refine(
      (all) => new Set(all.map(({ component }) => component.custom_id)).size === all.length,
      'Custom ids must be unique',
    ),
});

const Item = z.strictObject({
  media: z.strictObject({ url: text(2048) }),
  description: text(1024).optional(),
});

const Components: z.ZodType<readonly Component[]> = z
  .array(
    z.discriminatedUnion('type', [
      z.strictObject({
        type: z.literal(1),
        components: z.union([z.array(Button).min(1).max(5), z.tuple([Menu])]),
      }),
      z.strictObject({ type: z.literal(13), file: Item.shape.media }),
      z.strictObject({ type: z.literal(10), id: z.int32().nonnegative().optional(), content: text(4000) }),
      z.strictObject({ type: z.literal(12), items: z.array(Item).min(1).max(10) }),
    ]),
  )
  .min(1)
  .superRefine((components, context) => {
    const ids = components.flatMap((row) =>
      row.type === 1 ? row.components.map((button) => button.custom_id) : [],
    );
    const length = components.reduce((sum, part) => sum + (part.type === 10 ? part.content.length : 0), 0);
    if (new Set(ids).size < ids.length) context.addIssue('Custom ids must be unique');
    if (components.length + ids.length > 40) context.addIssue('At most 40 components');
    if (length > 4000) context.addIssue('At most 4000 characters of text');
  });

/** A Components V2 message, which may have no `content` and no `embeds`. */
export const MessageBody = z.strictObject({
  flags: z.int().refine((flags) => flags & FLAGS.componentsV2, 'The stand-in takes only Components V2'),
  components: Components,
  attachments: z
    .array(z.object({ id: z.coerce.string(), filename: z.string().optional() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({ parse: z.array(z.string()), users: z.array(z.string()).max(100).optional() })
    .optional(),
  tts: z.literal(false).optional(),
  enforce_nonce: z.literal(false).optional(),
});

/** A message that the bot posts unasked. It cannot be private. */
export const PostBody = MessageBody.extend({
  nonce: text(25).optional(),
  enforce_nonce: z.boolean().optional(),
}).refine(({ flags }) => !(flags & FLAGS.ephemeral), 'Only an interaction can be answered privately');

/** A new public thread. */
export const ThreadBody = z.strictObject({
  name: text(100),
  type: z.literal(11),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]),
});

/** The one change of a channel that the stand-in knows. */
export const ArchiveBody = z.strictObject({ archived: z.boolean() });

/** An interaction's first response. */
export const CallbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal([4, 7]), data: MessageBody }),
  z.object({
    type: z.literal(5),
    data: z.strictObject({ flags: z.literal([0, FLAGS.ephemeral]).optional() }).optional(),
  }),
  z.object({ type: z.literal(6) }),
  z.object({
    type: z.literal(8),
    data: z.strictObject({ choices: z.array(z.strictObject({ name: text(100), value: text(100) })).max(25) }),
  }),
  z.object({ type: z.literal(9), data: ModalBody }),
]);

const Translations = z.partialRecord(z.enum(Locale), text(100)).optional();

const Option: z.ZodType<CommandOption> = z
  .looseObject({
    type: z.int().optional(),
    name: z.string().regex(/^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$/u),
    description: text(100),
    description_localizations: Translations,
    required: z.boolean().optional(),
    choices: z
      .array(
        z.object({
          name: text(100),
          name_localizations: Translations,
          value: z.union([text(100), z.number()]),
        }),
      )
      .max(25)
      .optional(),
    options: z
      .array(z.lazy(() => Option))
      .max(25)
      .refine(
        (all) => all.every((one, at) => !one.required || at === 0 || all[at - 1]?.required),
        'Required options go first',
      )
      .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'Names must be unique')
      .optional(),
    autocomplete: z.boolean().optional(),
  })
  .refine(
    ({ autocomplete, choices }) => !(autocomplete && choices),
    'Choices and autocomplete exclude each other',
  );

const longest = (text: string, translations: object = {}): number =>
  Math.max(...[text, ...Object.values(translations)].map((one) => String(one).length));

/** Each field counts with its longest translation. */
const lengthOf = ({
  name,
  description,
  description_localizations,
  choices = [],
  options = [],
}: CommandOption): number =>
  name.length +
  longest(description, description_localizations) +
  choices.reduce(
    (sum, choice) => sum + longest(choice.name, choice.name_localizations) + String(choice.value).length,
    0,
  ) +
  options.reduce((sum, option) => sum + lengthOf(option), 0);

/** A whole list of commands. */
export const CommandsBody = z
  .array(Option.refine((command) => lengthOf(command) <= 8000, 'At most 8000 characters'))
  .max(100);

/** Discord's refusal of a request. */
export class Refused extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** Discord's code for a body that breaks a limit: always the bot's own fault. */
export const INVALID_BODY = 50035;

/** Throws Discord's refusal for a body that breaks a limit. */
export function check<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (!parsed.success)
    throw new Refused(400, INVALID_BODY, `Invalid Form Body: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** A refusal that passes. */
export class RateLimited extends Refused {
  readonly seconds: number;
  readonly scope: 'user' | 'global';

  constructor(seconds: number, scope: RateLimited['scope'] = 'user') {
    super(429, 0, 'You are being rate limited.');
    this.seconds = seconds;
    this.scope = scope;
  }
}
