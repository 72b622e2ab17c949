import type { Obstacle, Once } from '../../discord/app.ts';
import type { JobContext } from '../jobs/handlers.ts';
import type { Translate } from '../ui/catalogue.ts';
import type { View, Where } from '../ui/view.ts';
import type { MessageRef } from './messages.ts';

/** Posts a view in a server, unasked and once. Gives the message, or why Discord will not take it. */
export async function postView(
  { outbound, messages, languages, context }: JobContext,
  { channel, locale }: Pick<MessageRef, 'channel' | 'locale'>,
  view: (say: Translate, where: Where) => View,
  once: Once,
): Promise<MessageRef | Obstacle> {
  const [say, abilities] = [
    languages.sayIn(locale),
    { hasLeaderboards: true, hasCompany: true, mayEdit: true },
  ];
  const message = messages.of(
    say,
    view(say, { abilities, registry: context.registry }),
    String(context.clock()),
  );
  const posted = await outbound.post(channel, message, once);
  return typeof posted === 'string' ? posted : { channel, id: posted.id, locale, abilities };
}
