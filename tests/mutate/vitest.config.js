import { defineConfig } from 'vitest/config';
import { BaseSequencer, ThreadsPoolWorker } from 'vitest/node';

/** Loading the modules takes ten times as long as killing a mutant, so one thread serves run after run. */
class KeptThread extends ThreadsPoolWorker {
  #isStarted = false;

  async start() {
    if (!this.#isStarted) await super.start();
    this.#isStarted = true;
  }

  send(message) {
    if (message.type !== 'stop') super.send(message);
    else this.thread.emit('message', { type: 'stopped', __vitest_worker_response__: true });
  }

  async stop() {
    for (const event of ['message', 'error']) this.thread.removeAllListeners(event);
  }
}

let thread;
const keepThread = {
  name: 'keep-thread',
  // Stryker names a pool of its own, which only a plugin can replace.
  configureVitest({ project }) {
    const createPoolWorker = (options) => (thread ??= new KeptThread(options));
    Object.assign(project.config, { pool: 'kept', poolRunner: { name: 'kept', createPoolWorker } });
  },
};

const SLOW = /(solver|properties|gardens|erasure)\.test/;

/** A run stops at its first failure, so the slow files go last. */
class QuickFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => SLOW.test(a.moduleId) - SLOW.test(b.moduleId));
  }
}

export default defineConfig({
  plugins: [keepThread],
  test: {
    // Its statistics take seconds.
    exclude: ['**/deal.test.ts'],
    setupFiles: ['tests/mutate/setup.js'],
    env: { ERASURE_RUNS: '10' },
    isolate: false,
    sequence: { sequencer: QuickFirst },
    restoreMocks: true,
    testTimeout: 30_000,
  },
});
