// What the bot says unasked. It is stored as a job, and written from the tables when it is sent.

import type { Transaction } from '../../store/transaction.ts';
import { addDays } from '../calendar.ts';
import type { Context } from '../context.ts';
import { puzzleOf } from '../daily/puzzles.ts';
import { setJob } from '../jobs.ts';
import type { Fault, Posts, Server } from '../model.ts';
import type { News } from '../outcome.ts';
import { allowsGames, amendServer } from '../people/servers.ts';
import { tableFor } from '../ranking/table.ts';
import { openTable } from '../ranking/tables.ts';
import { SERVER } from '../records.ts';
import type { TaskOf } from '../tasks.ts';
import { seasonPodiums, weekPodiums } from './podiums.ts';

type Post = TaskOf<'post'>;

const YESTERDAYS_ROWS = 5;

/** Where posts about something go, if they are wanted. */
function postsFor({ posts, removedAt }: Server, about: Post['about']): Posts | undefined {
  const unwanted = about === 'daily' ? 'podiums' : 'announcements';
  return removedAt !== undefined || posts?.fault || posts?.what === unwanted ? undefined : posts;
}

/** Stores a post for sending, if the server wants such posts. */
export async function queuePost(tx: Transaction, post: Omit<Post, 'kind'>): Promise<void> {
  const server = await tx.get(SERVER, post.server);
  if (server && postsFor(server, post.about))
    await setJob(tx, `post:${post.server}:${post.about}:${post.key}`, {
      due: tx.now,
      task: { kind: 'post', ...post },
    });
}

/** A post and where it goes. Gives nothing if it is no longer wanted, is out of date, or has nothing to tell. */
export async function readPost(
  context: Context,
  { server: id, about, key }: Post,
): Promise<{ news: News; channel: string; locale: string } | undefined> {
  if (about === 'daily' && key !== context.today(context.clock()).day) return undefined;
  const puzzle = about === 'daily' && (await puzzleOf(context, key));

  async function newsIn(tx: Transaction, server: Server, posts: Posts): Promise<News | undefined> {
    if (puzzle) {
      const yesterday = await openTable(tx, id, tableFor('daily', 'today', addDays(key, -1)));
      return {
        kind: 'daily',
        day: key,
        par: puzzle.line.length,
        solvers: await yesterday.size(),
        rows: await yesterday.rows(0, YESTERDAYS_ROWS),
        playIn: allowsGames(server, posts) ? [] : server.channels,
      };
    }
    const season = server.seasons?.find((one) => one.key === key);
    if (season) return { kind: 'season', season, podiums: await seasonPodiums(tx, id, season) };
    const podiums = about === 'week' ? await weekPodiums(tx, id, key) : [];
    return podiums.length > 0 ? { kind: 'week', week: key, podiums } : undefined;
  }

  return context.store.transact(async (tx) => {
    const server = await tx.get(SERVER, id);
    const posts = server && postsFor(server, about);
    const news = posts && (await newsIn(tx, server, posts));
    return news && { news, channel: posts.channel, locale: server.language ?? posts.locale };
  });
}

/** Stops the posts, unless an admin has chosen another channel meanwhile. */
export const notePostFault = (
  { store }: Context,
  server: string,
  channel: string,
  fault: Fault,
): Promise<void> =>
  store.transact((tx) =>
    amendServer(tx, server, ({ posts }) => ({
      posts: posts?.channel === channel ? { ...posts, fault } : posts,
    })),
  );
