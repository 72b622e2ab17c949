// What a server's admins can choose. Each use case gives the settings as they are afterwards.

import type { Transaction } from '../../store/transaction.ts';
import { addDays } from '../calendar.ts';
import type { Context } from '../context.ts';
import { SEASONS } from '../limits.ts';
import type { Champion, Posts, Season, Server } from '../model.ts';
import type { Choices } from '../outcome.ts';
import { amendServer, changeServer } from '../people/servers.ts';
import { SERVER } from '../records.ts';
import { setChampion } from './champion.ts';
import { awaitDawn, closeSeason } from './dawn.ts';
import { queuePost } from './posts.ts';

/** Why a season was not started. */
export type SeasonFault = 'one-at-a-time' | 'in-the-past' | 'backwards' | 'too-long';

const choicesOf = async (tx: Transaction, id: string): Promise<Choices> =>
  (await tx.get(SERVER, id)) ?? { channels: [] };

/** Stores nothing. */
export const readChoices = ({ store }: Context, id: string): Promise<Choices> =>
  store.transact((tx) => choicesOf(tx, id));

const choose = (
  context: Context,
  id: string,
  change: (tx: Transaction, before: Server) => Promise<void>,
): Promise<Choices> =>
  context.store.transact(async (tx) => {
    await change(tx, await changeServer(context, tx, id, () => ({})));
    await awaitDawn(context, tx, id);
    return choicesOf(tx, id);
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

/** Those who hold one role get the next. Giving none takes it from them. */
export const chooseChampion = (
  context: Context,
  id: string,
  choice: Pick<Champion, 'role' | 'of'> | undefined,
): Promise<Choices> =>
  choose(context, id, (tx, { champion }) =>
    setChampion(tx, id, choice && { ...choice, holders: champion?.holders ?? [] }),
  );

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
  let isStarted = false;
  const choices = await choose(context, id, async (tx, { seasons = [] }) => {
    const [latest] = seasons;
    isStarted = !latest || latest.isOver === true;
    const key = `${to}.${1 + Number(latest?.key.slice(11) ?? 0)}`;
    if (isStarted)
      await amendServer(tx, id, () => ({
        seasons: [{ key, name, from, to, contests }, ...seasons].slice(0, SEASONS.kept),
      }));
  });
  return isStarted ? choices : 'one-at-a-time';
}

/** Ends a season today. One that has not begun is called off. */
export const endSeason = (context: Context, id: string, key: string): Promise<Choices> =>
  choose(context, id, async (tx, { seasons = [] }) => {
    const { day } = context.today(tx.now);
    const season = seasons.find((one) => one.key === key && !one.isOver);
    if (season && season.from <= day)
      await closeSeason(tx, id, { ...season, to: [day, season.to].sort()[0] ?? day });
    else await amendServer(tx, id, () => ({ seasons: seasons.filter((one) => one !== season) }));
  });
