// What a server's admins can choose. Each use case gives the settings as they are afterwards.

import type { Transaction } from '../../store/transaction.ts';
import { fold } from '../../words.ts';
import { addDays } from '../calendar.ts';
import type { Context } from '../context.ts';
import { SEASONS } from '../limits.ts';
import type { Champion, Posts, Season, Server } from '../model.ts';
import type { Choices, News } from '../outcome.ts';
import { amendServer, changeServer } from '../people/servers.ts';
import { SERVER } from '../records.ts';
import { crown, latestWinners, setChampion } from './champion.ts';
import { awaitDawn, closeSeason } from './dawn.ts';
import { enterFirstDay } from './first-day.ts';
import { newsOfSeason } from './news.ts';
import { seasonPodiums } from './podiums.ts';
import { queuePost } from './posts.ts';

/** Why a season was not started. */
export type SeasonFault = 'one-at-a-time' | 'in-the-past' | 'backwards' | 'too-long' | 'taken';

async function choicesOf({ today }: Context, tx: Transaction, id: string): Promise<Choices> {
  const server = await tx.get(SERVER, id);
  const last = server?.seasons?.find(({ isOver }) => isOver);
  return {
    channels: [],
    ...server,
    lastSeason: last && (await newsOfSeason(tx, id, last, today(tx.now).day)),
  };
}

/** Stores nothing. */
export const readChoices = (context: Context, id: string): Promise<Choices> =>
  context.store.transact((tx) => choicesOf(context, tx, id));

const choose = (
  context: Context,
  id: string,
  change: (tx: Transaction, before: Server) => Promise<void>,
): Promise<Choices> =>
  context.store.transact(async (tx) => {
    await change(tx, await changeServer(context, tx, id, () => ({})));
    await awaitDawn(context, tx, id);
    return choicesOf(context, tx, id);
  });

/** Giving none follows the server's locale again. */
export const chooseServerLanguage = (
  context: Context,
  id: string,
  language: string | undefined,
): Promise<Choices> => choose(context, id, (tx) => amendServer(tx, id, () => ({ language })));

/** Giving none stops them. A channel that has not had today's announcement gets it now, which shows that it works. */
export const choosePosts = (context: Context, id: string, posts: Posts | undefined): Promise<Choices> =>
  choose(context, id, async (tx, { posts: before }) => {
    await amendServer(tx, id, () => ({ posts }));
    if (before?.channel !== posts?.channel || before?.fault || before?.what === 'podiums')
      await queuePost(tx, { server: id, about: 'daily', key: context.today(tx.now).day });
  });

/** It goes to the latest winners at once. Giving none takes it from them. */
export const chooseChampion = (
  context: Context,
  id: string,
  choice: Pick<Champion, 'role' | 'of'> | undefined,
): Promise<Choices> =>
  choose(context, id, async (tx, { champion }) => {
    const holders = choice && ((await latestWinners(context, tx, id, choice.of)) ?? champion?.holders);
    await setChampion(tx, id, choice && { ...choice, holders: holders ?? [] });
  });

/** It begins today and runs four weeks, unless it is told otherwise. */
export async function startSeason(
  context: Context,
  id: string,
  asked: Pick<Season, 'name' | 'contests'> & Partial<Pick<Season, 'from' | 'to'>>,
): Promise<Choices | SeasonFault> {
  const { day } = context.today(context.clock());
  const { name, contests, from = day } = asked;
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
    await amendServer(tx, id, () => ({
      seasons: [{ key, name, from, to, contests }, ...seasons].slice(0, SEASONS.kept),
    }));
    await enterFirstDay(tx, { kind: 'first-day', server: id, season: key, passed: 0 });
  });
  return fault ?? choices;
}

/** Ends a season today, and gives its podiums. One that has not begun is called off. */
export const endSeason = (context: Context, id: string, key: string): Promise<News | undefined> =>
  context.store.transact(async (tx) => {
    const { day } = context.today(tx.now);
    const { seasons = [] } = await changeServer(context, tx, id, () => ({}));
    const found = seasons.find((one) => one.key === key);
    const season =
      found && found.from <= day ? { ...found, to: [day, found.to].sort()[0] ?? day } : undefined;
    if (!season) await amendServer(tx, id, () => ({ seasons: seasons.filter((one) => one !== found) }));
    else if (!season.isOver) {
      await closeSeason(tx, id, season);
      await queuePost(tx, { server: id, about: 'season', key });
    }
    await crown(context, tx, id);
    await awaitDawn(context, tx, id);
    return season && { kind: 'season', season, podiums: await seasonPodiums(tx, id, season) };
  });
