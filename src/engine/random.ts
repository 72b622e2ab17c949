import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's whole state, as four 32-bit integers that can be saved as JSON. */
export type Seed = readonly number[];

/** For a game in which nothing is left to chance. */
export const ANY_SEED: Seed = [1, 0, 0, 0];

/** A running generator. It changes as it is used, so it lives inside one function call and a `Seed` leaves. */
export type Random = ReturnType<typeof xoroshiro128plusFromState>;

/** Carries on from a seed; `getState()` gives the next one. */
export const randomFrom = (seed: Seed): Random => xoroshiro128plusFromState(seed);

/** Takes the first 16 bytes. */
export function seedFrom(bytes: Uint8Array): Seed {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return [0, 4, 8, 12].map((offset) => view.getInt32(offset));
}

/** Removes one item from `pool`, each as likely as any other, and returns it. */
export function draw<T>(pool: T[], random: Random): T {
  const [item] = pool.length > 0 ? pool.splice(uniformInt(random, 0, pool.length - 1), 1) : [];
  if (item === undefined) throw new RangeError('Nothing is left to draw');
  return item;
}
