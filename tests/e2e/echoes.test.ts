// Two processes on one shard both hear each request, and the slower may get to it long after the other.
import { expect, test, vi } from 'vitest';
import { giveUp, startWorld } from '../support/world.ts';

test.for([
  ['play', { mode: 'classic' }],
  ['play', { mode: 'campaign' }],
  ['play', { size: 8 }],
  ['daily', {}],
])('/tuft %s %j, heard again after its game has ended, changes nothing', async ([command, options]) => {
  const world = await startWorld();
  const { ann, requests, standIn } = world;
  await ann.run('help');
  const dispatch = vi.spyOn(standIn.gateway, 'dispatch');
  await giveUp(ann, await ann.run(command, options));
  const stored = await world.stored();

  for (const event of [...dispatch.mock.calls]) {
    const answered = requests.length;
    standIn.gateway.dispatch(...event);
    await expect.poll(() => requests.length).toBeGreaterThan(answered);
  }
  expect(dispatch).toHaveBeenCalledTimes(options.mode === 'campaign' ? 8 : 6);
  expect(await world.stored()).toEqual(stored);
});
