// Which of Discord's faults pass, and how long to wait for that.

import { DiscordAPIError, GatewayCloseCodes, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { z } from 'zod';
import { causeOf } from '../causes.ts';

/** Discord will not have the bot. The message names the cause and the cure. */
export class ConnectionError extends Error {}

/** What to tell a host whose token Discord does not take. */
export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. In the Developer Portal, open Bot, press Reset Token, and put the new token in .env.';

const FATAL_CLOSES: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Correct SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]: 'Discord wants more shards. Raise SHARD_COUNT, or leave it empty.',
};

/** The error for a close of the gateway after which connecting again cannot help. */
export const fatalClose = (code: number | undefined): ConnectionError =>
  new ConnectionError(
    FATAL_CLOSES[code ?? 0] ?? `Discord closed the gateway for good (code ${code}). Upgrade last-tuft.`,
  );

/** Throws a `ConnectionError` for a failed request that would fail again. */
export function refuseIfLasting(error: unknown): void {
  if (error instanceof ConnectionError) throw error;
  if (error instanceof z.ZodError)
    throw new ConnectionError(
      "Could not connect to Discord (the answer was not Discord's). Check DISCORD_API_URL.",
    );
  if (!(error instanceof DiscordAPIError) || (error.status === 403 && !isRefusal(error))) return;
  throw new ConnectionError(
    error.status === 401
      ? BAD_TOKEN
      : `Discord refused the bot (${error.status}: ${causeOf(error)}). Check DISCORD_API_URL, and the application in the Developer Portal.`,
  );
}

/** Half a second after the first failure, doubling up to `most`. The chance in it keeps processes apart. */
export const backoff = (failures: number, most = 60_000): number =>
  Math.min(500 * 2 ** (failures - 1), most) * (1 + Math.random() / 4);

/** The same, unless Discord has said how long. */
export const waitAfter = (error: unknown, failures: number): number =>
  Math.max(backoff(failures), error instanceof RateLimitError ? error.retryAfter : 0);

const {
  OpeningDirectMessagesTooFast,
  SendMessagesHasBeenTemporarilyDisabled,
  CloudflareIsBlockingYourRequest,
} = RESTJSONErrorCodes;
const { MaximumNumberOfEditsToMessagesOlderThanOneHourReached } = RESTJSONErrorCodes;
const PASSING: readonly unknown[] = [
  OpeningDirectMessagesTooFast,
  SendMessagesHasBeenTemporarilyDisabled,
  CloudflareIsBlockingYourRequest,
  MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

/** Whether Discord itself has said no, and would again. A refusal with no code of Discord's is Cloudflare's, and passes. */
export const isRefusal = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && Boolean(error.code) && !PASSING.includes(error.code);
