// What belongs to a channel and to no member, such as a challenge. A server lists its own, to erase them.

import { kind } from '../../store/kind.ts';
import { DAY_MS } from '../calendar.ts';
import { DM, type Tx } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { listOf } from '../shapes.ts';
import { forgetMessage, LiveKey } from './messages.ts';

/** By server id: its latest. */
export const SERVER_POSTS = kind('gatherings', listOf(LiveKey));

/** Older ones expire by themselves within days. */
const MAX_LISTED = 200;

/** Lists a new one. */
export async function listServerPost(tx: Tx, scope: string, key: LiveKey): Promise<void> {
  if (scope === DM) return;
  const listed = (await tx.get(SERVER_POSTS, scope)) ?? [];
  tx.set(SERVER_POSTS, scope, [...listed, key].slice(-MAX_LISTED), tx.now + KEPT_DAYS.dayTable * DAY_MS);
}

/** Forgets the messages of a server's posts of one kind, and gives their ids to the feature that erases them. */
export async function takeServerPosts(tx: Tx, server: string, kind: string): Promise<string[]> {
  const keys = ((await tx.get(SERVER_POSTS, server)) ?? []).filter((key) => key.kind === kind);
  for (const key of keys) forgetMessage(tx, key);
  return keys.map(({ id }) => id);
}
