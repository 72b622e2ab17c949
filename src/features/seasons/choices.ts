// What a server's admins can choose. Each use case gives the settings as they are afterwards.

import { addDays } from '../../core/calendar.ts';
import { type Context, type Tx, transact } from '../../core/context.ts';
import { askAll, emit } from '../../core/feature.ts';
import { fold } from '../../core/fold.ts';
import { SEASONS } from '../../core/limits.ts';
import { SERVER, type Season, type Server } from '../../core/people/records.ts';
import { amendServer, changeServer } from '../../core/people/servers.ts';
import type { Phrase } from '../../core/ui/catalogue.ts';
import { newsOfSeason, type SeasonNews, seasonPodiums } from '../leaderboards/index.ts';
import { crown, rightfulHolders, setChampion } from './champion.ts';
import { queuePost } from './posts.ts';
import type { Champion, Posts } from './records.ts';
import { closeSeason, scheduleRollover } from './rollover.ts';
import type { News } from './views/news.ts';

/** What a server's admins have chosen. */
export type Choices = Pick<Server, 'channels' | 'language' | 'posts' | 'champion' | 'seasons' | 'barred'> & {
  readonly lastSeason?: SeasonNews | undefined;
  /** What they have chosen of other features. */
  readonly others: readonly Phrase[];
};

/** Why a season was not started. */
export type SeasonFault = 'one-at-a-time' | 'in-the-past' | 'backwards' | 'too-long' | 'taken';

async function choicesOf(tx: Tx, id: string): Promise<Choices> {
  const server = await tx.get(SERVER, id);
  const last = server?.seasons?.find(({ isOver }) => isOver);
  return {
    channels: [],
    ...server,
    others: await askAll(tx, (feature) => feature.settings?.(tx, id)),
    lastSeason: last && (await newsOfSeason(tx, id, last, tx.today.day)),
  };
}

/** Stores nothing. */
export const readChoices = (context: Context, id: string): Promise<Choices> =>
  transact(context, (tx) => choicesOf(tx, id));

const choose = (
  context: Context,
  id: string,
  change: (tx: Tx, before: Server) => Promise<void>,
): Promise<Choices> =>
  transact(context, async (tx) => {
    await change(tx, await changeServer(tx, id, () => ({})));
    await scheduleRollover(tx, id);
    return choicesOf(tx, id);
  });

/** Giving none stops them. A channel that has not had today's announcement gets it now, which shows that it works. */
export const choosePosts = (context: Context, id: string, posts: Posts | undefined): Promise<Choices> =>
  choose(context, id, async (tx, { posts: before }) => {
    await amendServer(tx, id, () => ({ posts }));
    if (before?.channel !== posts?.channel || before?.fault || before?.what === 'podiums')
      await queuePost(tx, { server: id, about: 'daily', key: tx.today.day });
  });

/** It goes to the latest winners at once. Giving none takes it from them. */
export const chooseChampion = (
  context: Context,
  id: string,
  choice: Pick<Champion, 'role' | 'of'> | undefined,
): Promise<Choices> =>
  choose(context, id, async (tx, { champion }) => {
    await setChampion(
      tx,
      id,
      choice && { ...choice, holders: await rightfulHolders(tx, id, choice.of, champion?.holders ?? []) },
    );
  });

/** It begins today and runs four weeks, unless it is told otherwise. */
export async function startSeason(
  context: Context,
  id: string,
  asked: Pick<Season, 'name' | 'categories'> & Partial<Pick<Season, 'from' | 'to'>>,
): Promise<Choices | SeasonFault> {
  const { day } = context.today(context.clock());
  const { name, categories, from = day } = asked;
  const limit = addDays(day, SEASONS.days);
  if (from >= limit) return 'too-long';
  const { to = addDays(from, SEASONS.usualDays - 1) } = asked;
  if (from < day) return 'in-the-past';
  if (to < from) return 'backwards';
  if (to >= limit) return 'too-long';
  let fault: SeasonFault | undefined;
  const choices = await choose(context, id, async (tx, { seasons = [] }) => {
    const [latest] = seasons;
    const isTaken = seasons.some((other) => fold(other.name) === fold(name));
    fault = latest && !latest.isOver ? 'one-at-a-time' : isTaken ? 'taken' : undefined;
    if (fault) return;
    const key = `${to}.${1 + Number(latest?.key.slice(11) ?? 0)}`;
    const season = { key, name, from, to, categories };
    await amendServer(tx, id, () => ({ seasons: [season, ...seasons].slice(0, SEASONS.kept) }));
    await emit(tx, 'seasonStarted', id, season);
  });
  return fault ?? choices;
}

/** Ends a season today, and gives its podiums. One that has not begun is called off. */
export const endSeason = (context: Context, id: string, key: string): Promise<News | undefined> =>
  transact(context, async (tx) => {
    const { day } = tx.today;
    const { seasons = [] } = await changeServer(tx, id, () => ({}));
    const found = seasons.find((one) => one.key === key);
    const season =
      found && found.from <= day ? { ...found, to: [day, found.to].sort()[0] ?? day } : undefined;
    if (!season) await amendServer(tx, id, () => ({ seasons: seasons.filter((one) => one !== found) }));
    else if (!season.isOver) {
      await closeSeason(tx, id, season);
      await queuePost(tx, { server: id, about: 'season', key });
    }
    await crown(tx, id);
    await scheduleRollover(tx, id);
    return season && { kind: 'season', season, podiums: await seasonPodiums(tx, id, season) };
  });
