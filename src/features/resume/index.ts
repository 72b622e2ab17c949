import { transact } from '../../core/context.ts';
import { askAll, type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { subcommand } from '../../core/requests/subcommand.ts';
import { note } from '../../core/ui/view.ts';
import { NOTHING_TO_RESUME } from '../play/index.ts';

/** Posts what was pressed last, and offers the rest. */
async function resume(request: RequestContext): Promise<Reply> {
  const { context, actor, say } = request;
  const found = await transact(context, (tx) => askAll(tx, (feature) => feature.unfinished?.(tx, actor)));
  const [latest, ...others] = found.sort((a, b) => b.pressedAt - a.pressedAt);
  if (!latest) return refuse(request, NOTHING_TO_RESUME);
  const offers = others.map((one) => one.offer(say));
  return {
    ...(await latest.bring(request)),
    followUp: offers.length > 0 ? note(say('notice.also-resume'), ...offers) : undefined,
  };
}

/** `/tuft resume`, for whatever the other features have left unfinished. */
export const resumeFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [subcommand({ name: 'resume', run: resume })],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
