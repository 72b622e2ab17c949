#!/usr/bin/env node
// Written so that an old Node can parse it, and be told so before anything newer is loaded.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major > 20 || (major === 20 && minor >= 20)) {
  void import('./v8-pace.ts').then(({ prepareV8 }) => {
    prepareV8();
    return import('./cli.ts');
  });
} else {
  console.error(
    `Last Tuft needs Node 20.20 or later, and this is ${process.versions.node}. Install a newer one.`,
  );
  process.exitCode = 1;
}
