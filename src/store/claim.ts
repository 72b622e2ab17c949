// A transaction that keeps losing races claims the keys that it reads, and others wait before they write those.

import { z } from 'zod';
import type { Backend, Session } from './backend.ts';
import { TOMBSTONE } from './kind.ts';

/** The key of the one claim. It expires by itself, so a claimant that dies holds nobody up for long. */
export const CLAIM = 'claim';

const Claim = z.object({ by: z.string(), keys: z.array(z.string()) }).nullable();

/** The keys that someone else has claimed. */
function claimedIn(text: string | undefined, self: string | undefined): readonly string[] {
  const claim = Claim.parse(JSON.parse(text ?? TOMBSTONE.value));
  return claim && claim.by !== self ? claim.keys : [];
}

/** Claims keys for `ttl` milliseconds, unless another claim is in force. */
export const stakeClaim = (
  backend: Backend,
  by: string,
  keys: ReadonlySet<string>,
  ttl: number,
): Promise<boolean> =>
  backend.session(async (session) => {
    const isFree = claimedIn((await session.read([CLAIM]))[0], by).length === 0;
    const entry = { key: CLAIM, value: JSON.stringify({ by, keys: [...keys] }), ttl };
    return (await session.commit(isFree ? [entry] : [])) && isFree;
  });

/**
 * A session that gives way to the claim of anyone but `self`, ends its own as it commits, and adds what it reads to
 * `seen`. The claim comes along with the first read, and is not watched.
 */
export function heedingClaims(session: Session, self: string | undefined, seen: Set<string>): Session {
  let claimed: readonly string[] | undefined;
  return {
    async read(keys) {
      for (const key of keys) seen.add(key);
      if (claimed) return session.read(keys);
      const texts = await session.read(keys, [CLAIM]);
      claimed = claimedIn(texts.pop(), self);
      return texts;
    },
    async commit(entries) {
      if (!entries.some(({ key }) => claimed?.includes(key))) {
        return session.commit(
          self && claimed?.length === 0 ? [...entries, { key: CLAIM, ...TOMBSTONE }] : entries,
        );
      }
      await session.commit([]);
      return false;
    },
  };
}
