import { transact } from '../../core/context.ts';
import { askAll } from '../../core/feature.ts';
import { loadMember } from '../../core/people/members.ts';
import { ephemeral, type Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { sayFor } from '../../core/ui/by-ear.ts';
import { example } from '../../core/ui/example.ts';
import { lines } from '../../core/ui/format.ts';
import { control, inRows } from '../../core/ui/view.ts';
import { guideButton, PLAY_CLASSIC } from '../play/index.ts';
import { smallPrint } from './rules.ts';

/** Their buttons fill two rows. */
const MAX_OFFERS = 6;

/** The game in a picture and a sentence, and what suits this member now. */
export async function showHome(request: RequestContext): Promise<Reply> {
  const { context, actor } = request;
  const [{ theme }, all] = await transact(
    context,
    async (tx) =>
      [await loadMember(tx, actor.id), await askAll(tx, (feature) => feature.offer?.(tx, actor))] as const,
  );
  const offers = all.sort((a, b) => (b.urgent ?? 0) - (a.urgent ?? 0)).slice(0, MAX_OFFERS);
  const say = sayFor(theme, request.say);
  return ephemeral({
    text: lines(say('help.rules'), smallPrint(request)),
    picture: example(say, theme, say('strip.advice')),
    caption: lines(...offers.map(({ text }) => text(say))),
    rows: [
      [
        control(say('button.play'), PLAY_CLASSIC, 'main'),
        control(say('button.rules'), guideButton({ mode: 'classic' })),
      ],
      ...inRows(
        offers.flatMap((offer) => offer.control?.(say) ?? []),
        3,
      ),
    ],
  });
}
