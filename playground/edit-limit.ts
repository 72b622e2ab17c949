// Discord publishes no figures for edits. These are what its headers are commonly seen to say.
import { LRUCache } from 'lru-cache';
import { RateLimited } from './limits.ts';

const EDITS = 5;
const WINDOW_MS = 5000;

/** Counts an edit against a channel or a token, or throws Discord's 429. */
export type EditLimit = (bucket: string) => void;

/** One count for the whole stand-in. */
export function createEditLimit(clock: () => number): EditLimit {
  const edits = new LRUCache<string, number[]>({ max: 4000 });
  return (bucket) => {
    const recent = (edits.get(bucket) ?? []).filter((time) => Math.abs(clock() - time) < WINDOW_MS);
    const [oldest = 0] = recent;
    if (recent.length >= EDITS) throw new RateLimited((oldest + WINDOW_MS - clock()) / 1000);
    edits.set(bucket, [...recent, clock()]);
  };
}
