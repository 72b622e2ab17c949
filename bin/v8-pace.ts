import { setFlagsFromString } from 'node:v8';

/** V8's flags. docs/performance.md has the figures. */
const PACES = {
  // Pixels and queries hold native memory until their wrappers are collected. A young generation that stays as small
  // as it starts is collected often; in a rush it goes to its full size at once.
  'semi-space-growth-factor': { atRest: 1, inARush: 16 },
  // Collecting it early means while a picture is encoded, and not in the middle of a turn.
  'minor-gc-task-trigger': { atRest: 40, inARush: 80 },
  // Node 20 optimises code so readily that its compiler takes a quarter of the CPU in a first rush.
  ...(process.versions.node.startsWith('20.') && {
    'interrupt-budget': { atRest: 67_584, inARush: 1_000_000 },
  }),
};

/** To be called before the bot's modules are loaded, which would grow the young generation to its full size. */
export function prepareV8(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  // On four threads, a full collection leaves no core for the presses.
  setFlagsFromString('--concurrent-marking-max-worker-num=1');
}

/** Has V8 do its housekeeping eagerly at rest, and put it off in a rush, which cannot spare the CPU. */
export function paceV8(isBusy: () => boolean): void {
  // Left alone, the heap grows up to fourfold between full collections.
  setFlagsFromString('--heap-growing-percent=30');
  let last: string | undefined;
  setInterval(() => {
    const pace = isBusy() ? 'inARush' : 'atRest';
    if (pace === last) return;
    last = pace;
    for (const [flag, values] of Object.entries(PACES)) setFlagsFromString(`--${flag}=${values[pace]}`);
  }, 20).unref();
}
