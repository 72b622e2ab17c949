import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { createClient } from '@redis/client';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { stakeClaim } from '../../src/store/claim.ts';
import { kind, UnreadableRecord } from '../../src/store/kind.ts';
import { openBackend } from '../../src/store/open.ts';
import { SortedSet } from '../../src/store/sorted-set.ts';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';
import { Store } from '../../src/store/store.ts';
import { Transaction } from '../../src/store/transaction.ts';
import { contents, emptyDatabase } from '../support/databases.ts';

const COUNT = kind('count', z.number());
const increment = (store, id = 'a') =>
  store.transact(async (tx) => tx.set(COUNT, id, ((await tx.get(COUNT, id)) ?? 0) + 1));
const read = (store, ...ids) => store.transact((tx) => tx.getMany(COUNT, ids));

async function open(location, clock = Date.now) {
  const backend = await openBackend(location, 'bot');
  onTestFinished(() => backend.close());
  return { location, backend, store: new Store(backend, clock) };
}

describe.each(['sqlite', 'redis'])('on %s', (type) => {
  const fresh = async (context, clock) => open(await emptyDatabase(context, type), clock);

  test('100 increments at once leave 100', async (context) => {
    const { store } = await fresh(context);
    await Promise.all(Array.from({ length: 100 }, () => increment(store)));
    expect(await read(store, 'a')).toEqual([100]);
  });

  test('those who lose a race share commits, and one whose work then throws takes nobody with it', async (context) => {
    const { store } = await fresh(context);
    const commit = vi.spyOn(Transaction.prototype, 'commit');
    await Promise.all(Array.from({ length: 25 }, () => increment(store)));
    // One each, and then a few between them.
    expect(commit.mock.calls.length).toBeLessThan(25 + 12);

    let runs = 0;
    const spoilt = () =>
      store.transact(async (tx) => {
        tx.set(COUNT, 'a', (await tx.get(COUNT, 'a')) + 1000);
        // It loses its first race for certain.
        if (runs++ > 0) throw new Error('the second time');
        await increment(store);
        crowd.push(...Array.from({ length: 10 }, () => increment(store)));
      });
    const crowd = [];
    await expect(spoilt()).rejects.toThrow('the second time');
    await Promise.all(crowd);
    expect(await read(store, 'a')).toEqual([36]);
  });

  test('queued work runs in its order, 24 to one read and one commit', async (context) => {
    const { store, backend } = await fresh(context);
    const [trips, session] = [[], backend.session.bind(backend)];
    backend.session = (work) =>
      session(({ read, commit }) =>
        work({
          read: (...keys) => trips.push('read') && read(...keys),
          commit: (entries) => trips.push(entries.length) && commit(entries),
        }),
      );
    const ids = [...'abcdefghijklmnopqrstuvwxyz'];
    const places = ids.map((id) =>
      store.enqueue([`count:${id}`, 'count:all'], async (tx) => {
        const place = (await tx.get(COUNT, 'all')) ?? 0;
        tx.set(COUNT, 'all', place + 1);
        tx.set(COUNT, id, place);
        return place;
      }),
    );
    expect(await Promise.all(places)).toEqual([...ids.keys()]);
    expect(trips).toEqual(['read', 25, 'read', 3]);
    expect(await read(store, ...ids)).toEqual([...ids.keys()]);
  });

  test('one who lost a race is not made to lose again by a newcomer, and others go ahead', async (context) => {
    const { store } = await fresh(context);
    let [runs, newcomer] = [0, undefined];
    await store.transact(async (tx) => {
      tx.set(COUNT, 'a', ((await tx.get(COUNT, 'a')) ?? 0) * 10);
      if (++runs === 1) await increment(store);
      if (runs !== 2) return;
      newcomer = increment(store);
      for (let others = 0; others < 3; others++) await increment(store, 'b');
    });
    await newcomer;
    expect([runs, await read(store, 'a', 'b')]).toEqual([2, [11, 3]]);
  });

  test('a value that its schema refuses fails nobody who shares its commit', async (context) => {
    const { store } = await fresh(context);
    let [runs, crowd] = [0, []];
    const spoilt = () =>
      store.transact(async (tx) => {
        await tx.get(COUNT, 'a');
        tx.set(COUNT, 'a', runs++ === 0 ? 0 : 'no number');
      });
    // While one runs again, those that give way to it gather for the next commit.
    let isFirst = true;
    await store.transact(async (tx) => {
      await tx.get(COUNT, 'a');
      if (isFirst) await increment(store);
      else crowd = Promise.allSettled([increment(store), spoilt(), increment(store)]);
      isFirst = false;
      for (let others = 0; others < 3; others++) await increment(store, 'b');
    });
    expect((await crowd).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await read(store, 'a')).toEqual([3]);
  });

  test('a shared record is parsed once, until it changes or expires', async (context) => {
    let now = Date.now();
    const { store } = await fresh(context, () => now);
    const list = { ...kind('list', z.array(z.number())), isShared: true };
    const put = (value) => store.transact(async (tx) => tx.set(list, type, value, now + 60_000));
    const get = () => store.transact((tx) => tx.get(list, type));
    await put([1]);
    expect(await get()).toBe(await get());
    await put([2]);
    expect(await get()).toEqual([2]);
    now += 60_000;
    expect(await get()).toBeUndefined();
  });

  test('work that throws writes nothing', async (context) => {
    const { store } = await fresh(context);
    const failing = store.transact(async (tx) => {
      tx.set(COUNT, 'a', 1);
      throw new Error('halfway');
    });
    await expect(failing).rejects.toThrow('halfway');
    expect(await read(store, 'a')).toEqual([undefined]);
  });

  test('a stalled transaction holds nobody up, and runs again on what has changed', async (context) => {
    const { store } = await fresh(context);
    const seen = [];
    await store.transact(async (tx) => {
      const value = (await tx.get(COUNT, 'a')) ?? 0;
      if (seen.push(value) === 1) await increment(store);
      tx.set(COUNT, 'a', value + 10);
    });
    expect([seen, await read(store, 'a')]).toEqual([[0, 1], [11]]);
  });

  test('a reader never sees half of a transaction', async (context) => {
    const { store } = await fresh(context);
    let interrupted = false;
    const pair = await store.transact(async (tx) => {
      const a = await tx.get(COUNT, 'a');
      if (!interrupted)
        await store.transact(async (other) => ['a', 'b'].map((id) => other.set(COUNT, id, 1)));
      interrupted = true;
      return [a, await tx.get(COUNT, 'b')];
    });
    expect(pair).toEqual([1, 1]);
  });

  test('deleted and expired records are gone, from the backend too', async (context) => {
    let now = Date.now();
    const { store, backend } = await fresh(context, () => now);
    await increment(store, 'deleted');
    await store.transact(async (tx) => {
      tx.delete(COUNT, 'deleted');
      tx.set(COUNT, 'brief', 1, now + 50);
      tx.set(COUNT, 'long', 2, now + 60_000);
    });
    await expect.poll(async () => Object.keys(await contents(backend))).toEqual(['count:long']);
    now += 60_000;
    expect(await read(store, 'deleted', 'brief', 'long')).toEqual([undefined, undefined, undefined]);
  });

  test('an old record is migrated, and a newer one is refused even to a blind write', async (context) => {
    const { store } = await fresh(context);
    const later = kind('count', z.object({ total: z.number() }), (total) => ({ total }));
    await increment(store);
    await store.transact(async (tx) => tx.set(later, 'a', { total: (await tx.get(later, 'a')).total + 1 }));
    await expect(store.transact(async (tx) => tx.set(COUNT, 'a', 0))).rejects.toThrow(UnreadableRecord);
    expect(await store.transact((tx) => tx.get(later, 'a'))).toEqual({ total: 2 });
  });

  test('a sorted set agrees with a sorted array, and leaves no record when emptied', async (context) => {
    const { store, backend } = await fresh(context);
    const onSet = (work) => store.transact((tx) => work(new SortedSet(tx, 'set')));
    const item = fc.nat(9999).map((number) => `${(number * 7919) % 10_007}`);
    const items = [...new Set(fc.sample(item, { numRuns: 4000, unbiased: true }))];
    let model = [];
    for (const [change, batch] of [
      ['add', items],
      ['add', items.slice(0, 50)],
      ['remove', items.slice(100)],
      ['remove', ['absent', ...items]],
    ]) {
      await onSet(async (set) => {
        for (const one of batch) await set[change](one);
      });
      model =
        change === 'add'
          ? [...new Set([...model, ...batch])].sort()
          : model.filter((one) => !batch.includes(one));
      expect(await onSet((set) => set.size())).toBe(model.length);
      await fc.assert(
        fc.asyncProperty(item, fc.nat(model.length), async (bound, start) => {
          expect(await onSet((set) => set.countBefore(bound))).toBe(
            model.filter((one) => one < bound).length,
          );
          expect(await onSet((set) => set.slice(start, start + 70))).toEqual(model.slice(start, start + 70));
        }),
        { numRuns: 40 },
      );
    }
    expect(await contents(backend)).toEqual({});
  });
});

test('on SQLite a setMany that fails halfway writes nothing', async (context) => {
  const adapter = new SqliteAdapter((await emptyDatabase(context)).sqlite);
  await expect(
    adapter.setMany([
      { key: 'a', value: '1' },
      { key: 'b', value: null },
    ]),
  ).rejects.toThrow();
  await adapter.set('c', '3');
  expect(await adapter.getMany(['a', 'c'])).toEqual([undefined, '3']);
});

test('on SQLite commits that arrive together wait for the disk once, and fail together', async (context) => {
  const { store } = await open(await emptyDatabase(context));
  const setMany = vi.spyOn(SqliteAdapter.prototype, 'setMany');
  const ids = [...'abcdefghij'];
  const rush = () => Promise.allSettled(ids.map((id) => increment(store, id)));

  await rush();
  expect(setMany).toHaveBeenCalledTimes(1);
  setMany.mockRejectedValueOnce(new Error('disk full'));
  expect((await rush()).map(({ reason }) => reason?.message)).toEqual(ids.map(() => 'disk full'));
  expect(await read(store, ...ids)).toEqual(ids.map(() => 1));
});

test('on SQLite a sweep leaves no trace of a deleted record in its files', async (context) => {
  const location = await emptyDatabase(context);
  const backend = await openBackend(location, 'bot');
  const store = new Store(backend, Date.now);
  for (const id of ['member-to-keep', 'member-to-erase']) await increment(store, id);
  await store.transact(async (tx) => tx.delete(COUNT, 'member-to-erase'));
  await setTimeout(5);
  backend.sweep();
  // Another process reads them, since closing a database's file would drop this one's locks on it.
  const bytes = execFileSync('cat', [location.sqlite, `${location.sqlite}-wal`], { encoding: 'latin1' });
  expect([...new Set(bytes.match(/member-to-(keep|erase)/g))]).toEqual(['member-to-keep']);
  await backend.close();
});

test('on Redis a connection that is cut in mid-transaction does not lose its watch', async (context) => {
  const { store, location } = await open(await emptyDatabase(context, 'redis'));
  const admin = await createClient({ url: location.redis }).connect();
  onTestFinished(() => admin.destroy());
  let cut = false;
  await store
    .transact(async (tx) => {
      const value = (await tx.get(COUNT, 'a')) ?? 0;
      if (!cut) {
        cut = true;
        await admin.sendCommand(['CLIENT', 'KILL', 'TYPE', 'normal']);
        await increment(store);
      }
      await tx.get(COUNT, 'b');
      tx.set(COUNT, 'a', value + 10);
    })
    .catch(() => increment(store, 'failed'));
  expect([
    [11, undefined],
    [1, 1],
  ]).toContainEqual(await read(store, 'a', 'failed'));
});

test('on Redis a slow transaction gets through, though another process never stops writing its key', async (context) => {
  const { store, location, backend } = await open(await emptyDatabase(context, 'redis'));
  const rival = (await open(location)).store;
  let [isDone, count] = [false, 0];
  const hammering = [1, 2, 3].map(async () => {
    while (!isDone) await increment(rival).then(() => count++);
  });
  await store.transact(async (tx) => {
    const value = (await tx.get(COUNT, 'a')) ?? 0;
    await setTimeout(100);
    tx.set(COUNT, 'a', value + 1_000_000);
  });
  isDone = true;
  await Promise.all(hammering);
  expect(await read(store, 'a')).toEqual([count + 1_000_000]);
  expect(Object.keys(await contents(backend))).toEqual(['count:a']);
});

test('the claim of a process that died holds others up only until it expires', async (context) => {
  const { store, backend } = await open(await emptyDatabase(context));
  await stakeClaim(backend, 'dead', new Set(['count:a']), 300);
  const held = increment(store, 'a');
  await increment(store, 'b');
  expect(await read(store, 'a', 'b')).toEqual([undefined, 1]);
  await held;
  expect(await read(store, 'a')).toEqual([1]);
});

test('a shared commit that fails after it was stored is not made again', async (context) => {
  const { store } = await open(await emptyDatabase(context));
  const { setMany } = SqliteAdapter.prototype;
  let commits = 0;
  vi.spyOn(SqliteAdapter.prototype, 'setMany').mockImplementation(async function (entries) {
    await setMany.call(this, entries);
    if (++commits === 2) throw new Error('lost');
  });
  const results = await Promise.allSettled(Array.from({ length: 6 }, () => increment(store)));
  expect(results.filter(({ status }) => status === 'rejected').length).toBeGreaterThan(1);
  expect(await read(store, 'a')).toEqual([6]);
});
