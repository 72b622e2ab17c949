// Buttons stay on posted messages for ever. Never change a row of this table.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_RELEASE } from '../src/first-release.ts';
import { parseButtonId, registry } from './support/registry.ts';

/** The same id, made by hand. */
const spelt = ({ kind, ...fields }) =>
  [
    kind,
    ...Object.values(fields).map((value) => FIRST_RELEASE.actions[kind === 'act' && value] ?? value),
  ].join(':');

const RELEASED = {
  'act:12:7:ne': { kind: 'act', game: '12', turn: 7, action: 'ne' },
  'act:12:7:teleport': { kind: 'act', game: '12', turn: 7, action: 'teleport' },
  'act:12:7:safe-teleport': { kind: 'act', game: '12', turn: 7, action: 'safe-teleport' },
  'act:12:7:sonic': { kind: 'act', game: '12', turn: 7, action: 'sprinkler' },
  'act:12:7:last-stand': { kind: 'act', game: '12', turn: 7, action: 'take-root' },
  'ask:12:7:hint': { kind: 'ask', game: '12', turn: 7, what: 'hint' },
  'do:12:7:give-up': { kind: 'do', game: '12', turn: 7, what: 'give-up' },
  'new:quarry:public:': { kind: 'new', mode: 'quarry', audience: 'public' },
  'new:campaign:private:34': { kind: 'new', mode: 'campaign', audience: 'private', replaces: '34' },
  'draft:12:private:34': { kind: 'draft', draft: '12', audience: 'private', replaces: '34' },
  'again:12:': { kind: 'again', game: '12' },
  'again:12:classic': { kind: 'again', game: '12', mode: 'classic' },
  'resume:12:private': { kind: 'resume', game: '12', audience: 'private' },
  'review:12': { kind: 'review', game: '12' },
  'replay:12': { kind: 'replay', game: '12' },
  'copy:12': { kind: 'copy', game: '12' },
  daily: { kind: 'daily' },
  'share:12': { kind: 'share', game: '12' },
  'copy-daily:2026-12-24': { kind: 'copy-daily', day: '2026-12-24' },
  'standings:duel:season:2:56:wins:2027-01-31.2': {
    kind: 'standings',
    category: 'duel',
    period: 'season',
    page: 2,
    reader: '56',
    by: 'wins',
    key: '2027-01-31.2',
  },
  'offer-challenge': { kind: 'offer-challenge' },
  'post-challenge': { kind: 'post-challenge' },
  'challenge:12:play': { kind: 'challenge', challenge: '12', what: 'play' },
  'challenge-board:12:3:line': { kind: 'challenge-board', challenge: '12', number: 3, what: 'line' },
  'admin-end-challenge:12': { kind: 'admin-end-challenge', challenge: '12' },
  'new-duel:easy': { kind: 'new-duel', bot: 'easy' },
  'duel:12:accept': { kind: 'duel', duel: '12', what: 'accept' },
  'duel-step:12:7:ne': { kind: 'duel-step', duel: '12', turn: 7, move: 'ne' },
  'duel-round:12:7': { kind: 'duel-round', duel: '12', turn: 7 },
  'duel-review:12:2': { kind: 'duel-review', duel: '12', round: 2 },
  'tournament:12:show:2': { kind: 'tournament', id: '12', what: 'show', page: 2 },
  'ready:12:3': { kind: 'ready', id: '12', match: 3 },
  'manage-tournament:12': { kind: 'manage-tournament', id: '12' },
  'admin-tournament:12:award:56:3:sure': {
    kind: 'admin-tournament',
    id: '12',
    what: 'award',
    member: '56',
    match: 3,
    sure: 'sure',
  },
  'puzzle:streak:mud': { kind: 'puzzle', purpose: 'streak', idea: 'mud' },
  'past-puzzle:12:try': { kind: 'past-puzzle', game: '12', what: 'try' },
  'puzzle-help': { kind: 'puzzle-help' },
  'editor:row:3': { kind: 'editor', what: 'row', value: 3 },
  'remix:12': { kind: 'remix', game: '12' },
  'levels:liked:2': { kind: 'levels', list: 'liked', page: 2 },
  'levels-challenge:new:1': { kind: 'levels-challenge', list: 'new', page: 1 },
  'shared-level:12-0003:play': { kind: 'shared-level', level: '12-0003', what: 'play' },
  'export-levels': { kind: 'export-levels' },
  home: { kind: 'home' },
  'admin-stop:posts': { kind: 'admin-stop', what: 'posts' },
  'admin-season:2027-01-31.2:end': { kind: 'admin-season', season: '2027-01-31.2', what: 'end' },
  'language:own:pt-BR': { kind: 'language', whose: 'own', language: 'pt-BR' },
  'more:12:7': { kind: 'more', game: '12', turn: 7 },
  'admin-stop-sure:posts': { kind: 'admin-stop-sure', what: 'posts' },
  'admin-bar:56': { kind: 'admin-bar', member: '56' },
  'admin-check:0:50013': { kind: 'admin-check', reply: 0, update: 50013 },
  'theme:pegs': { kind: 'theme', theme: 'pegs' },
  cancel: { kind: 'cancel' },
  'forget-me': { kind: 'forget-me' },
  'admin-anywhere': { kind: 'admin-anywhere' },
  'admin-end:12': { kind: 'admin-end', game: '12' },
  'admin-remove:56': { kind: 'admin-remove', member: '56' },
  'admin-reset:daily': { kind: 'admin-reset', mode: 'daily' },
  'ask:12:7:take-root': { kind: 'ask', game: '12', turn: 7, what: 'take-root' },
  'play-on:12:7': { kind: 'play-on', game: '12', turn: 7 },
  'look:12:7': { kind: 'look', game: '12', turn: 7 },
  'rewind:12:7:back': { kind: 'rewind', game: '12', turn: 7, to: 'back' },
  'fair:12': { kind: 'fair', game: '12' },
  'map:bog': { kind: 'map', garden: 'bog' },
  'level:bog-10': { kind: 'level', level: 'bog-10' },
  'practice:12': { kind: 'practice', game: '12' },
  'past:2026-12-24': { kind: 'past', day: '2026-12-24' },
  'solution:2026-12-24': { kind: 'solution', day: '2026-12-24' },
  'guide:campaign': { kind: 'guide', mode: 'campaign' },
  lessons: { kind: 'lessons' },
  stats: { kind: 'stats' },
  'admin-erase': { kind: 'admin-erase' },
};

test.each(Object.entries(RELEASED))('%s keeps its meaning', (id, button) => {
  expect(parseButtonId(id)).toEqual(button);
});

test('every kind of button is pinned above', () => {
  expect(new Set(Object.values(RELEASED).map(({ kind }) => kind))).toEqual(new Set(registry.buttons.keys()));
});

test('an id is read only in exactly the form in which it is made', () => {
  const real = Object.keys(RELEASED).map((id) => id.split(':'));
  const part = fc.constantFrom(...real.flat(), '01', '-1', '1e3', ' 1', 'sprinkler');
  const counts = { read: 0, refused: 0 };
  fc.assert(
    fc.property(
      fc.constantFrom(...real),
      fc.nat(4),
      fc.nat(1),
      fc.array(part, { maxLength: 1 }),
      (parts, at, cut, added) => {
        const id = parts.toSpliced(at, cut, ...added).join(':');
        const button = parseButtonId(id);
        counts[button ? 'read' : 'refused']++;
        if (button) expect(spelt(button)).toBe(id);
      },
    ),
    { numRuns: 2000 },
  );
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(500);
});

test.each(['act:12:07:ne', 'act:12:7:ne:', 'act:12::ne', 'act:1:2:7:ne', 'act:12:7:sprinkler', 'toString'])(
  '%s is refused',
  (id) => {
    expect(parseButtonId(id)).toBeUndefined();
  },
);
