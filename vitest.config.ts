import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    globalSetup: ['tests/support/build.ts'],
    // The default leaves a core idle, and these tests mostly wait.
    maxWorkers: '100%',
    restoreMocks: true,
    // The default reporter does not say why a test was skipped.
    reporters: ['verbose'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
  },
});
