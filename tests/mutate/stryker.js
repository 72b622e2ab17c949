// `npm run mutate` plants one small fault at a time, and counts how many the quick tests notice.

/** A part of the source is tried against its own folder of tests alone, so that a survivor costs little. */
export const configFor = (part, mutate) => ({
  mutate,
  testRunner: 'vitest',
  vitest: { configFile: 'tests/mutate/vitest.config.js', dir: `tests/${part}`, related: false },
  // Stryker rewrites this file through TypeScript's JS API, which version 7 lacks. A missing file is passed over.
  tsconfigFile: 'none',
  disableTypeChecks: false,
  ignorePatterns: ['/build', '/data', '/dist', '/docs'],
  coverageAnalysis: 'perTest',
  // A fault in a module's constants cannot be traced to a test, so each would cost a run of them all.
  ignoreStatic: true,
  timeoutMS: 3000,
  concurrency: 1,
  // A kept thread never frees its databases.
  maxTestRunnerReuse: 200,
  thresholds: { high: 90, low: 85, break: 85 },
  reporters: ['progress', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  tempDirName: `build/mutate/${part}-sandbox`,
  incrementalFile: `build/mutate/${part}-incremental.json`,
  htmlReporter: { fileName: `build/mutate/${part}.html` },
  jsonReporter: { fileName: `build/mutate/${part}.json` },
});
