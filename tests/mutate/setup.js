import fc from 'fast-check';
import { beforeEach, expect, vi } from 'vitest';
import '../support/setup.ts';

// A survivor costs every test that reaches it, so properties run less often, and the slowest tests not at all.
fc.configureGlobal({ ...fc.readConfigureGlobal(), numRuns: 25, endOnFailure: true });
const SLOWEST = /is uniform|gets harder|brute force on them|Monday's puzzle [23]/;
beforeEach(({ task, skip }) => skip(SLOWEST.test(task.name)));

// The thread is kept, so the last mutant is switched off before a file loads. The engine has scratch space that
// a mutant can spoil for the next, so it is loaded afresh.
Object.assign(globalThis.__stryker__ ?? {}, { activeMutant: undefined, hitCount: undefined });
if (expect.getState().testPath.includes('/tests/engine/')) vi.resetModules();
