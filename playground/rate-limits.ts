import { LRUCache } from 'lru-cache';
import { RateLimited } from './limits.ts';

// Discord publishes no figures for edits. These are what its headers are commonly seen to say.
const EDITS = 5;
const WINDOW_MS = 5000;
const REQUESTS_A_SECOND = 50;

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

/** Counts a request made with the bot's token, or throws the 429 that stops them all. */
export function createGlobalLimit(): () => void {
  let recent: number[] = [];
  return () => {
    recent = recent.filter((time) => performance.now() - time < 1000);
    if (recent.length >= REQUESTS_A_SECOND) throw new RateLimited(1, 'global');
    recent.push(performance.now());
  };
}
