import type { Pen } from '../pen.ts';
import type { Theme } from '../theme.ts';
import { gnome, molehill, mud } from './gardens.ts';
import { mower, strimmer, wreck } from './machines.ts';
import { COLOURED_MARKS, COLOURED_POINTERS, drawMark, pauseSign } from './marks.ts';
import { sedge } from './sedge.ts';
import { tuft } from './tuft.ts';

/** Each rock as its outline and its lit side. */
const ROCKS = [
  ['M10 78Q6 40 36 24Q70 12 86 48Q96 74 84 82Q48 90 10 78Z', 'M24 50Q28 38 42 33'],
  ['M10 80Q8 54 28 42Q38 16 60 20Q84 30 90 78Q52 92 10 80Z', 'M38 44Q44 31 55 30'],
  ['M9 76Q6 36 30 28Q52 24 62 38Q92 36 91 78Q50 92 9 76Z', 'M21 52Q23 41 34 38'],
  ['M14 80Q2 52 24 32Q50 14 76 30Q98 52 86 80Q50 90 14 80Z', 'M24 50Q32 36 48 33'],
] as const;

function rock(pen: Pen, variant: number): void {
  const [outline, light] = ROCKS[variant] ?? ROCKS[0];
  pen.shape(outline, '#a9a9a4', '#77776f', 4);
  if (pen.detailed) pen.line(light, '#d8d8d2', 6);
}

/** The default: a pale, striped lawn inside a hedge. */
export const illustrated: Theme = {
  colours: {
    lawn: ['#f1f6dc', '#e5efc6', '#d9e7b1'],
    frame: '#14381f',
    leaves: '#1f4f2b',
    labels: '#d5ebc0',
    trail: '#2b7de9',
    crosshair: '#19c23f2b',
    ring: '#0a822c',
  },
  gardens: {
    lessons: { frame: '#1c4a52', leaves: '#286069' },
    lawn: { lawn: ['#f7f8d8', '#edf2bd', '#e2eba2'], frame: '#2f4a12', leaves: '#41611c' },
    bog: { lawn: ['#e2eee2', '#d3e4d6', '#c4dacb'], frame: '#2c2a1c', leaves: '#423f28' },
    meadow: {
      lawn: ['#fdf3d3', '#f7e9bb', '#f0dea2'],
      frame: '#5a3a12',
      leaves: '#74501c',
      labels: '#fbe9bd',
    },
    corner: {
      lawn: ['#f2eefb', '#e6e0f5', '#dad2ee'],
      frame: '#2e2154',
      leaves: '#41306f',
      labels: '#dfd5fa',
    },
  },
  pointers: COLOURED_POINTERS,
  festive: true,
  tuft,
  rival: sedge,
  mower,
  strimmer,
  wreck,
  rock,
  mud,
  molehill,
  gnome,
  stuck: pauseSign,
  mark: (pen, mark) => drawMark(pen, mark, COLOURED_MARKS),
};
