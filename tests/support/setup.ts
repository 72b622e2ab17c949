import fc from 'fast-check';

fc.configureGlobal({ seed: 4801, numRuns: 200 });
