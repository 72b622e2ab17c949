// What the bot says unasked. It is stored as a job, and written from the tables when it is sent.

import { addDays } from '../../core/calendar.ts';
import { type Context, type Tx, transact } from '../../core/context.ts';
import type { JobContext } from '../../core/jobs/handlers.ts';
import { SERVER, type Server } from '../../core/people/records.ts';
import { allowsGames, amendServer } from '../../core/people/servers.ts';
import { openTable } from '../../core/tables/rows.ts';
import { tableFor } from '../../core/tables/table.ts';
import type { Obstacle, Once } from '../../discord/app.ts';
import { puzzleOf } from '../daily/index.ts';
import { seasonPodiums, weekPodiums } from '../leaderboards/index.ts';
import { POST, type Post, type Posts } from './records.ts';
import { type News, newsView } from './views/news.ts';

const YESTERDAYS_ROWS = 5;

/** Where posts about something go, if they are wanted. */
function postsFor({ posts, removedAt }: Server, about: Post['about']): Posts | undefined {
  const unwanted = about === 'daily' ? 'podiums' : 'announcements';
  return removedAt !== undefined || posts?.fault || posts?.what === unwanted ? undefined : posts;
}

/** Stores a post for sending, if the server wants such posts. */
export async function queuePost(tx: Tx, post: Post): Promise<void> {
  const server = await tx.get(SERVER, post.server);
  if (server && postsFor(server, post.about)) await POST.set(tx, post);
}

/** A post and where it goes. Gives nothing if it is no longer wanted, is out of date, or has nothing to tell. */
async function readPost(
  context: Context,
  { server: id, about, key }: Post,
): Promise<{ news: News; channel: string; locale: string } | undefined> {
  if (about === 'daily' && key !== context.today(context.clock()).day) return undefined;
  const puzzle = about === 'daily' && (await puzzleOf(context, key));

  async function newsIn(tx: Tx, server: Server, posts: Posts): Promise<News | undefined> {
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

  return transact(context, async (tx) => {
    const server = await tx.get(SERVER, id);
    const posts = server && postsFor(server, about);
    const news = posts && (await newsIn(tx, server, posts));
    return news && { news, channel: posts.channel, locale: server.language ?? posts.locale };
  });
}

/** Stops the posts, unless an admin has chosen another channel meanwhile. */
const notePostFault = (context: Context, server: string, channel: string, fault: Obstacle): Promise<void> =>
  transact(context, (tx) =>
    amendServer(tx, server, ({ posts }) => ({
      posts: posts?.channel === channel ? { ...posts, fault } : posts,
    })),
  );

/** Sends a scheduled post. A refusal stops the rest, and shows in the server's settings. */
export async function sendPost(
  { context, languages, messages, outbound, log }: JobContext,
  task: Post,
  once: Once,
): Promise<void> {
  const post = await readPost(context, task);
  if (!post) return;
  const say = languages.sayIn(post.locale);
  const obstacle = await outbound.post(
    post.channel,
    messages.of(say, newsView(say, post.news), task.key),
    once,
  );
  if (typeof obstacle !== 'string') return;
  log.info({ obstacle }, "Discord refused a post, so that server's posts are stopped");
  await notePostFault(context, task.server, post.channel, obstacle);
}
