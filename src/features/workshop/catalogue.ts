// A server's levels, in every order in which they are looked for. No list is ever read whole.

import { createHash } from 'node:crypto';
import type { Tx } from '../../core/context.ts';
import { fold } from '../../core/fold.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { changeServer } from '../../core/people/servers.ts';
import { fewest, most } from '../../core/tables/standing.ts';
import { SortedSet } from '../../store/sorted-set.ts';
import { SHARED_LEVEL, type SharedLevel, WORKSHOP_OF, type Workshop } from './records.ts';

/** The orders that members browse in, and those of an admin's two queues. */
export const LISTS = ['new', 'liked', 'hard', 'unbeaten', 'pending', 'reported'] as const;
export type List = (typeof LISTS)[number];
type Index = List | 'name' | 'board';

/** A name is found by the start of any of its first few words. */
const WORDS_INDEXED = 4;

const indexOf = (tx: Tx, era: string, index: Index): SortedSet => new SortedSet(tx, `levels:${era}:${index}`);

const boardKey = (code: string): string => createHash('sha256').update(code).digest('base64url').slice(0, 16);

/** Every item that a level has in an index. Each ends in its id. */
function itemsOf({
  id,
  name,
  code,
  publishedAt,
  isPending,
  likes,
  wins,
  reports,
  difficulty = 0,
}: SharedLevel): (readonly [Index, string])[] {
  const latest = fewest(10 ** 14 - Math.floor(publishedAt), 15);
  const words = fold(name).split(' ');
  const listed: (readonly [Index, string] | false)[] = [
    ['new', latest],
    ['liked', most(likes) + latest],
    ['hard', most(difficulty) + latest],
    wins === 0 && ['unbeaten', latest],
    reports > 0 && ['reported', most(reports) + latest],
    ...words.slice(0, WORDS_INDEXED).map((_, at) => ['name', words.slice(at).join(' ')] as const),
  ];
  const keys = [['board', boardKey(code)] as const, ...(isPending ? [['pending', latest] as const] : listed)];
  return keys.flatMap((key) => (key ? [[key[0], `${key[1]}\t${id}`] as const] : []));
}

/** Stores a level in place of what it was `before`, and moves it in the indexes. With nothing `after`, it is deleted. */
export async function replaceLevel(
  tx: Tx,
  before: SharedLevel | undefined,
  after: SharedLevel | undefined,
): Promise<void> {
  const level = after ?? before;
  if (!level) return;
  const [stale, fresh] = [before ? itemsOf(before) : [], after ? itemsOf(after) : []];
  const beyond = (items: typeof stale, others: typeof stale): typeof stale =>
    items.filter((item) => !others.some((other) => String(other) === String(item)));
  for (const [index, item] of beyond(stale, fresh)) await indexOf(tx, level.era, index).remove(item);
  for (const [index, item] of beyond(fresh, stale)) await indexOf(tx, level.era, index).add(item);
  tx.set(SHARED_LEVEL, level.id, after);
  if (before && !after) await redrawSoon(tx, { kind: 'level', id: level.id });
}

const levelsAt = async (tx: Tx, items: readonly string[]): Promise<SharedLevel[]> =>
  (await tx.getMany(SHARED_LEVEL, [...new Set(items.map((item) => item.replace(/.*\t/s, '')))])).filter(
    (level) => level !== undefined,
  );

/** How many levels a list has. Every level is in `board`. */
export const sizeOfList = (tx: Tx, era: string, index: List | 'board'): Promise<number> =>
  indexOf(tx, era, index).size();

/** So many levels of a list, after the `first` that are passed over. */
export const levelsIn = async (
  tx: Tx,
  era: string,
  index: List | 'board',
  first: number,
  count: number,
): Promise<SharedLevel[]> => levelsAt(tx, await indexOf(tx, era, index).slice(first, first + count));

async function startingWith(
  tx: Tx,
  era: string,
  index: Index,
  start: string,
  count: number,
): Promise<SharedLevel[]> {
  const set = indexOf(tx, era, index);
  const first = await set.countBefore(start);
  return levelsAt(
    tx,
    (await set.slice(first, first + count)).filter((item) => item.startsWith(start)),
  );
}

/** Levels with a word that begins as some text does, in whatever case. With no text, the newest. */
export const levelsNamed = (tx: Tx, era: string, typed: string, count: number): Promise<SharedLevel[]> =>
  fold(typed) ? startingWith(tx, era, 'name', fold(typed), count) : levelsIn(tx, era, 'new', 0, count);

/** Whether the server has that very board already. */
export const hasBoard = async (tx: Tx, era: string, code: string): Promise<boolean> =>
  (await startingWith(tx, era, 'board', boardKey(code), 1)).length > 0;

/** One of a server's own levels. */
export async function readLevel(tx: Tx, scope: string, id: string): Promise<SharedLevel | undefined> {
  const [workshop, level] = [await tx.get(WORKSHOP_OF, scope), await tx.get(SHARED_LEVEL, id)];
  return level?.era === workshop?.era ? level : undefined;
}

/** A server's workshop, which is made when it is first needed. */
export async function ensureWorkshop(tx: Tx, server: string): Promise<Workshop> {
  const workshop = (await tx.get(WORKSHOP_OF, server)) ?? {
    era: `${server}.${Math.abs(tx.context.seed()[0] ?? 0)}`,
    mode: 'open',
    barred: [],
  };
  await changeServer(tx, server, () => ({}));
  tx.set(WORKSHOP_OF, server, workshop);
  return workshop;
}

/** A level that nobody has played. */
export const newLevel = (
  tx: Tx,
  basics: Pick<
    SharedLevel,
    'id' | 'scope' | 'era' | 'author' | 'name' | 'code' | 'line' | 'difficulty' | 'isPending'
  >,
): SharedLevel => ({
  ...basics,
  publishedAt: tx.now,
  plays: 0,
  wins: 0,
  likes: 0,
  reports: 0,
  winners: [],
});
