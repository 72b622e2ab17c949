/** What to tell a host on whose machine a package's prebuilt binary does not load. */
export function cannotLoad(name: string, error: unknown, otherwise = ''): string {
  const [reason] = (error instanceof Error ? error.message : String(error)).split('\n');
  const machine = `${process.platform}-${process.arch}`;
  return `The binary of ${name} does not load on ${machine} (${reason}). Delete node_modules and run "npm install --include=optional" on this machine. ${otherwise}`.trim();
}
