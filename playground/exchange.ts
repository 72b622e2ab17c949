import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { LRUCache } from 'lru-cache';
import { CallbackBody, check, FLAGS, INVALID_BODY, MessageBody, Refused } from './limits.ts';
import { blankMessage, type Content, type Message, type Upload, write } from './messages.ts';
import type { Channel, Extras, Member, Modal } from './model.ts';

/** For the first response. */
export const DEADLINE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
/** Where only a user has installed the bot. */
const MAX_FOLLOW_UPS = 5;

/** A test may make hours pass by the `long` clock, while the `short` one, for the first response, runs on. */
export interface Clocks {
  readonly short: () => number;
  readonly long: () => number;
}

/** What a member did: run a command or type its `focused` option, press or pick, or send a modal. */
export type Deed = { readonly member: Member; readonly channel: Channel } & (
  | {
      readonly command: string;
      readonly options: Readonly<Record<string, string | number | boolean>>;
      readonly focused?: string | undefined;
    }
  | { readonly message: Message; readonly customId: string; readonly picks?: readonly string[] | undefined }
  | {
      readonly modal: Modal;
      readonly fields: Readonly<Record<string, readonly string[]>>;
      readonly message?: Message | undefined;
    }
);

/** The types of first response that Discord takes. */
function callbacksFor(deed: Deed): number[] {
  if ('command' in deed) return deed.focused ? [8] : [4, 5, 9];
  return [4, 5, ...(deed.message ? [6, 7] : []), ...('modal' in deed ? [] : [9])];
}

/** One interaction from Discord's side: what the bot may still do with it, and what it has done. */
export class Exchange extends EventEmitter<{ change: [] }> {
  readonly id: string;
  readonly token = `interaction-${randomBytes(24).toString('hex')}`;
  readonly deed: Deed;
  /** The type of each callback that was sent, also of refused ones. */
  readonly callbacks: number[] = [];
  /** Each message that it wrote to, in order. */
  readonly written: Message[] = [];
  /** Its first response, if that was no message. */
  extras: Extras | undefined;
  readonly #messages: LRUCache<string, Message>;
  readonly #clocks: Clocks;
  readonly #createdAt: Record<keyof Clocks, number>;
  #followUps = 0;
  #original: Message | undefined;

  constructor(id: string, deed: Deed, messages: LRUCache<string, Message>, clocks: Clocks) {
    super();
    this.id = id;
    this.deed = deed;
    this.#messages = messages;
    this.#clocks = clocks;
    this.#createdAt = { short: clocks.short(), long: clocks.long() };
  }

  /** Whether a callback has been accepted. */
  get acknowledged(): boolean {
    return this.#original !== undefined || this.extras !== undefined;
  }

  callback(body: unknown, uploads: readonly Upload[]): Message | undefined {
    const callback = check(CallbackBody, body);
    this.callbacks.push(callback.type);
    if (this.acknowledged) throw new Refused(400, 40060, 'Interaction has already been acknowledged.');
    if (this.#age('short') > DEADLINE_MS) throw new Refused(404, 10062, 'Unknown interaction');

    if (!callbacksFor(this.deed).includes(callback.type))
      throw new Refused(400, INVALID_BODY, `This interaction takes no response of type ${callback.type}`);
    if (callback.type === 8 || callback.type === 9) {
      this.extras = callback.type === 8 ? callback.data : { modal: callback.data };
      return void this.emit('change');
    }
    const isNew = callback.type === 4 || callback.type === 5;
    const original =
      (!isNew && 'message' in this.deed && this.deed.message) ||
      this.#blank(isNew ? (callback.data?.flags ?? 0) : 0);
    if (callback.type === 4 || callback.type === 7) this.#write(original, { body: callback.data, uploads });
    this.#original = original;
    this.#messages.set(original.id, original);
    this.emit('change');
    return original;
  }

  /** Edits the first response, or a follow-up by its id. */
  edit(id: string, body: unknown, uploads: readonly Upload[]): Message {
    const first = this.#webhook();
    const message = id === '@original' ? first : this.written.find((one) => one.id === id);
    if (!message || !this.#messages.has(message.id)) throw new Refused(404, 10008, 'Unknown Message');
    this.#write(message, { body: check(MessageBody, body), uploads });
    this.emit('change');
    return message;
  }

  deleteOriginal(): void {
    this.#messages.delete(this.#webhook().id);
    this.emit('change');
  }

  /** Straight after a deferred reply, this edits that reply and cannot change who sees it. */
  followUp(body: unknown, uploads: readonly Upload[]): Message {
    if (this.#webhook().loading) return this.edit('@original', body, uploads);
    if (this.deed.channel.isUserInstall && ++this.#followUps > MAX_FOLLOW_UPS)
      throw new Refused(400, 40094, 'This interaction has hit the maximum number of follow up messages');
    const content = { body: check(MessageBody, body), uploads };
    const message = this.#blank(content.body.flags);
    this.#write(message, content);
    this.#messages.set(message.id, message);
    this.emit('change');
    return message;
  }

  #age(by: keyof Clocks): number {
    return this.#clocks[by]() - this.#createdAt[by];
  }

  #webhook(): Message {
    if (!this.#original) throw new Refused(404, 10015, 'Unknown Webhook');
    if (this.#age('long') > TOKEN_LIFE_MS) throw new Refused(401, 50027, 'Invalid Webhook Token');
    return this.#original;
  }

  #write(message: Message, content: Content): void {
    write(message, content);
    this.written.push(message);
  }

  #blank(flags: number): Message {
    const { member, channel } = this.deed;
    const command = 'command' in this.deed ? this.deed.command : undefined;
    const isPrivate = Boolean(flags & FLAGS.ephemeral || (channel.isUserInstall && channel.refusesApps));
    return blankMessage({ member, channel, command, isPrivate });
  }
}
