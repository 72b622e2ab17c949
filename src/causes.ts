// Errors in words that fit one line.

/** An error's own words. */
export const causeOf = (error: unknown): string =>
  (error instanceof Error ? error.message || error.name : String(error)).replace(/\s+/g, ' ');

/** What to tell a host on whose machine a package's prebuilt binary does not load. */
export const cannotLoad = (name: string, error: unknown): string =>
  `The binary of ${name} does not load on ${process.platform}-${process.arch} (${causeOf(error).slice(0, 200)}). Delete node_modules and run "npm install --include=optional" on this machine.`;
