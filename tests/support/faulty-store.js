// Loaded into a real bot with --import: delays and fails its calls of keyv, if FAULT_SEED is set.
import { readFileSync } from 'node:fs';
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
    // The first four calls are the start-up checks.
    if (++calls <= 4 || !process.env.FAULT_SEED) return real.apply(this, given);
    if (oneIn(8)) await setTimeout(uniformInt(random, 1, 25));
    if (oneIn(odds)) throw new Error('Injected: the call never arrived');
    const result = await real.apply(this, given);
    if (oneIn(odds)) throw new Error('Injected: the reply was lost');
    return result;
  };
}

// Every process shares the test's clock, which is ahead by the milliseconds in the file FAULT_CLOCK.
const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.FAULT_CLOCK, 'utf8'));
