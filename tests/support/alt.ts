import { squareAt } from '../../src/engine/square.ts';

/** The squares that alt text lists under a label. */
export const listedIn = (alt, label) =>
  (new RegExp(`\\. ${label}: ([^.]*)`).exec(alt)?.[1].match(/[A-Z]\d+/g) ?? [])
    .map((name) => squareAt(name.charCodeAt(0) - 65, name.slice(1) - 1))
    .sort((a, b) => a - b);

/** Reads the board from its alt text, as a member with a screen reader would. */
export function boardIn(alt) {
  const squares = (label) => listedIn(alt, label);
  const [width, height] = alt.split(/[×.]/).map(Number);
  const strimmers = squares('Strimmers');
  const mowers = squares('Mowers').filter((square) => !strimmers.includes(square));
  const features = {
    mud: squares('Mud'),
    molehills: squares('Molehills'),
    gnomes: squares('Gnomes'),
    stuck: squares('Stuck for a step'),
  };
  return {
    features: Object.values(features).flat().length > 0 ? features : undefined,
    width,
    height,
    tuft: squares('Tuft')[0],
    mowers,
    strimmers,
    wrecks: squares('Wrecks'),
    rocks: squares('Rocks'),
  };
}
