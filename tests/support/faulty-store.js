// Loaded into a real bot with --import: delays and fails its calls of keyv, by the seed in FAULT_SEED.
import { setTimeout } from 'node:timers/promises';
import Keyv from 'keyv';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const random = xoroshiro128plus(Number(process.env.FAULT_SEED));
const oneIn = (times) => uniformInt(random, 1, times) === 1;
let calls = 0;

for (const [method, odds] of [
  ['getMany', 200],
  ['setMany', 25],
]) {
  const real = Keyv.prototype[method];
  Keyv.prototype[method] = async function (...given) {
    // The first two calls are the start-up check.
    if (++calls <= 2) return real.apply(this, given);
    if (oneIn(8)) await setTimeout(uniformInt(random, 1, 25));
    if (oneIn(odds)) throw new Error('Injected: the call never arrived');
    const result = await real.apply(this, given);
    if (oneIn(odds)) throw new Error('Injected: the reply was lost');
    return result;
  };
}
