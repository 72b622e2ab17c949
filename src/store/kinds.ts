// Every kind of record, with the migrations from its older versions.

import { z } from 'zod';
import { type Kind, kind } from './kind.ts';
import { SHAPES } from './schemas.ts';

const { count, time, day, id, list } = SHAPES;

/** For a version that only adds optional fields. An older bot must refuse it, or it would drop them. */
const unchanged = (older: unknown): unknown => older;

/** Version 1 had one ranked game at most. */
function listRanked(older: unknown): unknown {
  const { data } = z.looseObject({}).safeParse(older);
  return data && { ...data, ranked: data.ranked ? [data.ranked] : [] };
}

/** Version 1 knew one daily, and the last try at the one before. That one is taken as spent. */
function listDailies(older: unknown): unknown {
  const { data } = z
    .looseObject({ daily: z.looseObject({ day, previous: id.optional() }).optional() })
    .safeParse(older);
  if (!data?.daily) return data && { ...data, dailies: [] };
  const before = new Date(Date.parse(data.daily.day) - 1).toISOString().slice(0, 10);
  const earlier = data.daily.previous
    ? [{ day: before, game: data.daily.previous, servers: [], tries: 3 }]
    : [];
  return { ...data, dailies: [{ ...data.daily, tries: 0 }, ...earlier] };
}

/** Version 2 had no ratings, so every seat has yet to be rated. */
function markUnrated(older: unknown): unknown {
  const { data } = z.looseObject({}).safeParse(older);
  return data && { ...data, ratedTo: '' };
}

/** Version 3 counted a game on its week's and season's tables as soon as it was dealt. */
function markTallied(older: unknown): unknown {
  const { data } = z.looseObject({ ranked: z.array(z.looseObject({})) }).safeParse(older);
  return data && { ...data, ranked: data.ranked.map((entry) => ({ ...entry, isTallied: true })) };
}

/** By game id. */
export const GAME = kind('game', SHAPES.game, unchanged, unchanged, unchanged);
/** By `place:member`. */
export const SEAT = kind('seat', SHAPES.seat, listRanked, unchanged, markTallied);
/** By member id. */
export const MEMBER = kind('member', SHAPES.member, listDailies, unchanged);
/** By server id. */
export const SERVER = kind('server', SHAPES.server, unchanged, markUnrated, unchanged);
/** By channel id: the public game that holds it. */
export const CHANNEL = kind('channel', z.object({ game: id, owner: id, pressedAt: time }));
/** By the id of a game that could not start at once: what was asked for. */
export const DRAFT = kind('draft', SHAPES.setup, unchanged, unchanged, unchanged);
/** By day. */
export const PUZZLE = kind('puzzle', SHAPES.puzzle);
/** By `day:member`: how many daily tries were begun. */
export const TRIES = kind('tries', count);
/** The one record `daily`, from which every puzzle is derived. */
export const SECRET = kind('secret', z.string());
/** By an id that names its subject. */
export const JOB = kind('job', SHAPES.job, unchanged, unchanged);
/** The one record `total`: for how many milliseconds the bot has run, as of the time `at`. */
export const UPTIME = kind('uptime', z.object({ total: count, at: time }));
/** By `kind:id` of what it shows. */
export const POSTED = kind('posted', SHAPES.posted);
/** By `day:channel:page`: the tries that were shared there, and when a message of them was last begun. */
export const SHARES = kind(
  'shares',
  z.object({ place: id, par: count, games: list(id), postingAt: time.optional() }),
);
/** By challenge id. */
export const CHALLENGE = kind('challenge', SHAPES.challenge, unchanged);
/** By channel id: the challenge that is running there. */
export const RUNNING = kind('running', id);
/** By `challenge:member`: the games that they have begun. */
export const ENTRY = kind('entry', list(id));
/** By a likeness of one of its boards: a challenge that is running. */
export const EMBARGO = kind('embargo', id);
/** By duel id. */
export const DUEL = kind('duel', SHAPES.duel, unchanged);
/** By a hash of a server, a week and two members: how often they have duelled. */
export const RIVALRY = kind('rivalry', count);
/** By a hash of a server, a week, a member and a table: how many campaign runs they have begun for it. */
export const RUNS = kind('runs', count);
/** By a hash of a member's or a server's id: when they were last erased. It keeps a restore from bringing them back. */
export const ERASED = kind('erased', time);
/** The one record `pending`: what a restore has brought back that must not stay. */
export const RESTORED = kind('restored', z.object({ members: list(id), servers: list(id), jobs: list(id) }));
/** By the shards that a process runs: when it was last serving them. */
export const PULSE = kind('pulse', time);
/** The one record `all`: when members could not play, and the first and last day that this cost them, if any. */
export const OUTAGES = kind(
  'outages',
  list(z.object({ from: time, to: time, days: z.tuple([day, day]).readonly().optional() })),
);
/** By server id: its latest challenges and messages of shares. */
export const GATHERINGS = kind('gatherings', list(SHAPES.subject));
/** By `set:node`. */
export const NODE = kind('index', SHAPES.node);

/** Every kind of record there is. */
export const KINDS: readonly Kind<unknown>[] = [
  GAME,
  SEAT,
  MEMBER,
  SERVER,
  CHANNEL,
  DRAFT,
  PUZZLE,
  TRIES,
  SECRET,
  NODE,
  JOB,
  UPTIME,
  POSTED,
  SHARES,
  CHALLENGE,
  RUNNING,
  ENTRY,
  EMBARGO,
  DUEL,
  RIVALRY,
  GATHERINGS,
  RUNS,
  PULSE,
  OUTAGES,
  ERASED,
  RESTORED,
];
