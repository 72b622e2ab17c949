import { LRUCache } from 'lru-cache';

/** Costly requests a member, in any one minute. */
export const PER_MINUTE = 30;

const MINUTE_MS = 60_000;

/** Counts a member's costly request, and gives 0; or refuses it, and gives the seconds to wait. */
export type Throttle = (member: string) => number;

/** Counts in this process's memory, which is whose time it protects. */
export function createThrottle(clock: () => number): Throttle {
  const requests = new LRUCache<string, number[]>({ max: 10_000 });
  return (member) => {
    const now = clock();
    const recent = (requests.get(member) ?? []).filter((time) => time > now - MINUTE_MS);
    const [oldest = now] = recent;
    if (recent.length >= PER_MINUTE) return Math.ceil((oldest + MINUTE_MS - now) / 1000);
    requests.set(member, [...recent, now]);
    return 0;
  };
}
