import type { RequestData } from 'discord.js';
import { MessageFlags } from 'discord.js';
import type { Delivery, Message } from './app.ts';
import { type Attachment, multipart } from './multipart.ts';

/** A message as the API takes it. */
export interface Payload {
  readonly components: Message['components'];
  readonly notifies?: Message['notifies'];
  readonly file?: Attachment | undefined;
}

/** `attachments` is the complete list afterwards, so the picture before is always dropped. */
export const bodyOf = ({ components, file, notifies }: Payload, how: Delivery): object => ({
  flags: MessageFlags.IsComponentsV2 | (how === 'ephemeral' ? MessageFlags.Ephemeral : 0),
  components,
  attachments: file ? [{ id: '0', filename: file.name }] : [],
  allowed_mentions: { parse: [], ...(notifies && how === 'post' && { users: [...new Set(notifies)] }) },
});

/** A body, with its file if it has one. */
export const requestOf = (body: object, file?: Attachment): RequestData =>
  file ? multipart(body, file) : { body };
