import type { z } from 'zod';
import { INVALID_BODY, type MessageBody, Refused } from './limits.ts';
import type { Button, Channel, Component, Member } from './model.ts';

const DISCORD_EPOCH = 1_420_070_400_000n;
const MAX_FILE_BYTES = 10 * 2 ** 20;
let sequence = 0n;

/** An id as Discord makes them. */
export const snowflake = (time = Date.now()): string =>
  String(((BigInt(time) - DISCORD_EPOCH) << 22n) + (sequence++ % 2n ** 22n));

/** A file that came with a request. */
export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

/** What a request wants a message to say. */
export interface Content {
  readonly body: Omit<z.infer<typeof MessageBody>, 'enforce_nonce'>;
  readonly uploads: readonly Upload[];
}

/** A message of the bot's. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  /** Whose interaction made it. Only they see a private one. A post has none. */
  readonly member: Member | undefined;
  readonly command: string | undefined;
  readonly isPrivate: boolean;
  version: number;
  /** A deferred reply that has not been edited yet. */
  loading: boolean;
  components: readonly Component[];
  files: readonly (Upload & { readonly id: string })[];
  /** Whether any mention in it would have notified someone, and whom it was meant to notify. */
  pings: boolean;
  notifies: readonly string[];
}

/** A message that nothing has been written to yet. */
export const blankMessage = (
  about: Pick<Message, 'channel' | 'member' | 'command' | 'isPrivate'>,
): Message => ({
  ...about,
  id: snowflake(),
  version: 0,
  loading: true,
  components: [],
  files: [],
  pings: false,
  notifies: [],
});

/** Writes content into a message, or throws Discord's refusal and leaves it as it was. */
export function write(message: Message, { body, uploads }: Content): void {
  if (uploads.length > 0 && message.channel.refusesFiles)
    throw new Refused(403, 50013, 'Missing Permissions');
  if (uploads.some(({ bytes }) => bytes.length > MAX_FILE_BYTES))
    throw new Refused(413, 40005, 'Request entity too large');

  const fresh = uploads.map((upload) => ({ ...upload, id: snowflake() }));
  // `attachments` is the whole list afterwards: old files by their id, new ones by their place in the request.
  const files = body.attachments?.map(({ id }) => {
    const file = message.files.find((old) => old.id === id) ?? fresh[Number(id)];
    if (!file) throw new Refused(400, INVALID_BODY, `There is no attachment ${id}`);
    return file;
  }) ?? [...message.files, ...fresh];

  const shown = body.components.flatMap((part) =>
    part.type === 12 ? part.items.map(({ media }) => media) : part.type === 13 ? [part.file] : [],
  );
  for (const media of shown) {
    if (!files.some(({ name }) => media.url === `attachment://${name}`)) {
      throw new Refused(400, INVALID_BODY, `${media.url} names no attached file`);
    }
  }
  const mentions = body.components.some(
    (part) => part.type === 10 && /<@|@everyone|@here/.test(part.content),
  );
  const pings = mentions && body.allowed_mentions?.parse.length !== 0;
  Object.assign(message, {
    components: body.components,
    files,
    pings,
    // An edit notifies nobody, and takes no notification back.
    notifies: message.version === 0 ? (body.allowed_mentions?.users ?? []) : message.notifies,
    loading: false,
    version: message.version + 1,
  });
}

/** A message's buttons, in reading order. */
export const buttonsOf = ({ components }: Message): Button[] =>
  components.flatMap((row) => (row.type === 1 ? row.components.filter((one) => one.type === 2) : []));
