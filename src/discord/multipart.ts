import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

/** A picture or a CSV file to upload. Its name is plain ASCII of the bot's own, and ends in its type. */
export interface Attachment {
  readonly name: string;
  readonly bytes: Buffer;
}

/**
 * A JSON body with a file beside it, as one buffer. Given `files`, discord.js streams a `FormData` in several
 * writes, which takes more CPU and leaves copies of the file waiting for the garbage collector.
 */
export function multipart(json: object, { name, bytes }: Attachment): RequestData {
  const boundary = randomUUID();
  const part = (field: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`;
  const head =
    part('name="payload_json"', 'application/json') +
    `${JSON.stringify(json)}\r\n` +
    part(
      `name="files[0]"; filename="${name}"`,
      name.endsWith('.csv') ? 'text/csv' : `image/${name.split('.').at(-1)}`,
    );
  return {
    body: Buffer.concat([Buffer.from(head), bytes, Buffer.from(`\r\n--${boundary}--\r\n`)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
