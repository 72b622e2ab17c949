// What a server's admins have asked the bot to do by itself. A refusal stops the rest, and shows in their settings.

import type { Once } from '../src/discord/app.ts';
import { isRemoved } from '../src/games/people/servers.ts';
import { noteRoleChange } from '../src/games/seasons/champion.ts';
import { notePostFault, readPost } from '../src/games/seasons/posts.ts';
import type { TaskOf } from '../src/games/tasks.ts';
import { newsView } from '../src/views/news.ts';
import type { Scope } from './scope.ts';

/** Sends a scheduled post. */
export async function sendPost(
  { context, languages, messages, outbound, log }: Scope,
  task: TaskOf<'post'>,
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
  if (!obstacle) return;
  log.info({ obstacle }, "Discord refused a post, so that server's posts are stopped");
  await notePostFault(context, task.server, post.channel, obstacle);
}

/** Gives the champion's role, or takes it back. */
export async function moveRole({ context, outbound, log }: Scope, task: TaskOf<'role'>): Promise<void> {
  if (await context.store.transact((tx) => isRemoved(tx, task.server))) return;
  const obstacle = await outbound.setRole(task);
  if (obstacle) log.info({ obstacle }, "Discord refused a change of a champion's role");
  await noteRoleChange(context, task, obstacle);
}
