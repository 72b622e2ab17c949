import type { Logger } from 'pino';
import type { Outbound } from '../src/discord/app.ts';
import type { Context } from '../src/games/context.ts';
import type { Languages } from '../src/views/catalogue.ts';
import type { Messages } from './message.ts';

/** What jobs are done with. */
export interface Scope {
  readonly context: Context;
  readonly languages: Languages;
  readonly outbound: Outbound;
  readonly messages: Messages;
  readonly log: Logger;
}
