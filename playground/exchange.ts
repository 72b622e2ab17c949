import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { LRUCache } from 'lru-cache';
import { CallbackBody, check, FLAGS, INVALID_BODY, MessageBody, Refused } from './limits.ts';
import { type Content, type Message, snowflake, type Upload, write } from './messages.ts';
import type { Channel, Member } from './model.ts';

/** For the first response. */
export const DEADLINE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** What a member did. */
export type Deed = { readonly member: Member; readonly channel: Channel } & (
  | { readonly command: string; readonly options: Readonly<Record<string, string | number>> }
  | { readonly message: Message; readonly customId: string }
);

/** One interaction from Discord's side: what the bot may still do with it, and what it has done. */
export class Exchange extends EventEmitter<{ change: [] }> {
  readonly id = snowflake();
  readonly token = `interaction-${randomBytes(24).toString('hex')}`;
  readonly deed: Deed;
  /** The type of each callback that was sent, also of refused ones. */
  readonly callbacks: number[] = [];
  /** Each message that it wrote to, in order. */
  readonly written: Message[] = [];
  readonly #messages: LRUCache<string, Message>;
  readonly #clock: () => number;
  readonly #createdAt: number;
  #original: Message | undefined;

  constructor(deed: Deed, messages: LRUCache<string, Message>, clock: () => number) {
    super();
    this.deed = deed;
    this.#messages = messages;
    this.#clock = clock;
    this.#createdAt = clock();
  }

  /** Whether a callback has been accepted. */
  get acknowledged(): boolean {
    return this.#original !== undefined;
  }

  callback(body: unknown, uploads: readonly Upload[]): void {
    const callback = check(CallbackBody, body);
    this.callbacks.push(callback.type);
    if (this.#original) throw new Refused(400, 40060, 'Interaction has already been acknowledged.');
    if (this.#clock() - this.#createdAt > DEADLINE_MS) throw new Refused(404, 10062, 'Unknown interaction');

    let original: Message;
    if (callback.type === 4 || callback.type === 5) original = this.#blank(callback.data?.flags ?? 0);
    else if ('message' in this.deed) original = this.deed.message;
    else throw new Refused(400, INVALID_BODY, 'Only a press has a message to update');

    if (callback.type === 4 || callback.type === 7) this.#write(original, { body: callback.data, uploads });
    this.#original = original;
    this.#messages.set(original.id, original);
    this.emit('change');
  }

  editOriginal(body: unknown, uploads: readonly Upload[]): Message {
    const original = this.#webhook();
    if (!this.#messages.has(original.id)) throw new Refused(404, 10008, 'Unknown Message');
    this.#write(original, { body: check(MessageBody, body), uploads });
    this.emit('change');
    return original;
  }

  deleteOriginal(): void {
    this.#messages.delete(this.#webhook().id);
    this.emit('change');
  }

  /** Straight after a deferred reply, this edits that reply and cannot change who sees it. */
  followUp(body: unknown, uploads: readonly Upload[]): Message {
    if (this.#webhook().loading) return this.editOriginal(body, uploads);
    const content = { body: check(MessageBody, body), uploads };
    const message = this.#blank(content.body.flags);
    this.#write(message, content);
    this.#messages.set(message.id, message);
    this.emit('change');
    return message;
  }

  #webhook(): Message {
    if (!this.#original) throw new Refused(404, 10015, 'Unknown Webhook');
    if (this.#clock() - this.#createdAt > TOKEN_LIFE_MS)
      throw new Refused(401, 50027, 'Invalid Webhook Token');
    return this.#original;
  }

  #write(message: Message, content: Content): void {
    write(message, content);
    this.written.push(message);
  }

  #blank(flags: number): Message {
    const { member, channel } = this.deed;
    const command = 'command' in this.deed ? this.deed.command : undefined;
    const isPrivate = Boolean(flags & FLAGS.ephemeral);
    return {
      id: snowflake(),
      member,
      channel,
      command,
      isPrivate,
      version: 0,
      loading: true,
      components: [],
      files: [],
      pings: false,
    };
  }
}
