import { dayFrom } from '../../../core/calendar.ts';
import { fold } from '../../../core/fold.ts';
import { SEASONS } from '../../../core/limits.ts';
import type { FieldsOf } from '../../../core/requests/button.ts';
import { required, textOption } from '../../../core/requests/options.ts';
import { ephemeral, type Reply, update } from '../../../core/requests/reply.ts';
import type { RequestContext } from '../../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../../core/requests/subcommand.ts';
import { categoriesWith } from '../../../core/tables/category.ts';
import type { Languages } from '../../../core/ui/catalogue.ts';
import { oneLine } from '../../../core/ui/names.ts';
import { confirmation, control } from '../../../core/ui/view.ts';
import { adminSeasonButton } from '../buttons.ts';
import { endSeason, startSeason } from '../choices.ts';
import { newsView } from '../views/news.ts';
import { savedView } from './settings.ts';

/** A list of modes, by their names in any language. The longest go first, since one name may begin another. */
function categoriesFrom(
  { names, sayIn }: Languages,
  seasonal: readonly string[],
  typed: string,
): string[] | undefined {
  const words = seasonal
    .flatMap((category) =>
      names
        .flatMap((language) => [`mode.${category}`, `choice.${category}`].map((id) => sayIn(language)(id)))
        .map((word) => ({ category, word: fold(word) })),
    )
    .sort((a, b) => b.word.length - a.word.length);
  const found = new Set<string>();
  let rest = fold(typed);
  for (const { category, word } of words) {
    if (rest.includes(word)) found.add(category);
    rest = rest.replaceAll(word, ' ');
  }
  return found.size > 0 && !/[\p{L}\p{N}]/u.test(rest) ? seasonal.filter((one) => found.has(one)) : undefined;
}

/** `/tuft-admin season` */
export const seasonCommand: Subcommand = subcommand({
  name: 'season',
  options: {
    name: required(textOption(SEASONS.nameLength)),
    start: textOption(20),
    end: textOption(20),
    modes: textOption(200),
  },
  async run(request, { name, start, end, modes }) {
    const { context, actor, say } = request;
    const seasonal = categoriesWith(request.registry, 'season');
    const details = {
      days: SEASONS.days,
      today: context.today(context.clock()).day,
      modes: seasonal.map((one) => say(`choice.${one}`)).join(', '),
    };
    const refusal = (why: string): Reply => ephemeral(say(`season-fault.${why}`, details));
    const [from, to] = [start, end].map((typed) => typed && dayFrom(typed));
    const categories = modes ? categoriesFrom(request.languages, seasonal, modes) : seasonal;
    if (!oneLine(name)) return refusal('name');
    if ((start && !from) || (end && !to)) return refusal('date');
    if (!categories) return refusal('modes');
    const started = await startSeason(context, actor.scope, {
      name: oneLine(name),
      categories,
      from: from || undefined,
      to: to || undefined,
    });
    return typeof started === 'string' ? refusal(started) : ephemeral(savedView(request, started));
  },
});

/** Asks, and then ends a season early. */
export async function pressToEndSeason(
  request: RequestContext,
  { season, what }: FieldsOf<typeof adminSeasonButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  if (what === 'end') {
    const news = await endSeason(context, actor.scope, season);
    return update(news ? newsView(say, news) : say('admin.season-cancelled'));
  }
  return update(
    confirmation(
      say,
      say('admin.season-question'),
      control(say('button.end-season-sure'), adminSeasonButton({ season, what: 'end' }), 'danger'),
    ),
  );
}
