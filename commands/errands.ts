// What a server's admins have asked the bot to do by itself.
import type { Obstacle, Once } from '../src/discord/app.ts';
import { readPost } from '../src/games/seasons/posts.ts';
import { noteFault } from '../src/games/seasons/settings.ts';
import type { TaskOf } from '../src/games/tasks.ts';
import { newsView } from '../src/views/news.ts';
import type { Scope } from './scope.ts';

/** A refusal stops the rest, and shows in the server's settings. */
async function stopIfRefused(
  { context, log }: Scope,
  server: string,
  refused: string,
  obstacle: Obstacle | undefined,
): Promise<void> {
  if (!obstacle) return;
  log.info({ obstacle }, "Discord refused a server's post or role, which its settings now say");
  await noteFault(context, server, refused, obstacle);
}

/** Sends a scheduled post. */
export async function sendPost(scope: Scope, task: TaskOf<'post'>, once: Once): Promise<void> {
  const post = await readPost(scope.context, task);
  if (!post) return;
  const say = scope.languages.sayIn(post.locale);
  const message = scope.messages.of(say, newsView(say, post.news), task.key);
  await stopIfRefused(
    scope,
    task.server,
    post.channel,
    await scope.outbound.post(post.channel, message, once),
  );
}

/** Gives the champion's role, or takes it back. */
export const moveRole = async (scope: Scope, task: TaskOf<'role'>): Promise<void> =>
  stopIfRefused(scope, task.server, task.role, await scope.outbound.setRole(task));
