import { setFlagsFromString } from 'node:v8';

// Pixels and queries hold native memory until V8 collects their wrappers, which by default it is slow to do.
// docs/performance.md has the figures for these settings.
const V8_FLAGS = {
  /** The young generation stays as small as it starts, so it is collected often. */
  'semi-space-growth-factor': { atRest: 1, inARush: 2 },
  /** And early, which is while a picture is encoded, not once it is full in the middle of a turn. */
  'minor-gc-task-trigger': { atRest: 40, inARush: 80 },
  'heap-growing-percent': { atRest: 10, inARush: 30 },
};

function setPace(pace: 'atRest' | 'inARush'): void {
  for (const [flag, values] of Object.entries(V8_FLAGS)) setFlagsFromString(`--${flag}=${values[pace]}`);
}

/** To be called before the bot's modules are loaded, which would grow the young generation to its largest. */
export const collectEagerly = (): void => setPace('atRest');

/** Collecting eagerly takes CPU that a rush cannot spare. */
export function paceCollector(isBusy: () => boolean): void {
  let wasBusy = false;
  setInterval(() => {
    if (isBusy() === wasBusy) return;
    wasBusy = isBusy();
    setPace(wasBusy ? 'inARush' : 'atRest');
  }, 50).unref();
}
