import { subtext, userMention } from 'discord.js';
import { type Context, DM, type Player, transact } from '../../core/context.ts';
import { loadMember, readTheme } from '../../core/people/members.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { memberOption } from '../../core/requests/options.ts';
import { ephemeral, type Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Category } from '../../core/tables/category.ts';
import { type Row, rankOf } from '../../core/tables/rows.ts';
import { typeOfStanding } from '../../core/tables/standing.ts';
import { allTime, nameOfTable, tableFor } from '../../core/tables/table.ts';
import { beginRating } from '../../core/tables/upgrade.ts';
import type { Phrase, Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines, sentences } from '../../core/ui/format.ts';
import { standingText } from '../../core/ui/rows.ts';
import type { Chart } from '../../render/chart.ts';

/** A member's all-time record in one category. */
interface CategoryRecord {
  readonly category: Category;
  readonly row: Pick<Row, 'standing' | 'type'> | undefined;
  readonly details: Phrase | undefined;
  readonly below: Phrase | undefined;
  readonly chart: ((say: Translate) => Chart) | undefined;
  readonly ranks: { readonly week: number | undefined; readonly all: number | undefined };
}

/** A member's records in one scope. */
export const readStats = (context: Context, player: Player, reader = player.id): Promise<CategoryRecord[]> =>
  transact(context, async (tx) => {
    await beginRating(tx, player.scope);
    const records: CategoryRecord[] = [];
    for (const category of context.registry.categories.values()) {
      await category.settle?.(tx, player);
      const [week, all] = [tableFor(category.name, 'week', tx.today.day), allTime(category.name)];
      const everywhere = category.everywhere?.(tx, await loadMember(tx, player.id));
      const standing = everywhere?.standing ?? (await loadProfile(tx, player)).standings[nameOfTable(all)];
      records.push({
        category,
        row: standing && { standing, type: typeOfStanding(tx, standing) },
        details: everywhere?.details,
        below: await category.details?.(tx, player, reader),
        chart: await category.chart?.(tx, player),
        ranks: { week: await rankOf(tx, player, week), all: await rankOf(tx, player, all) },
      });
    }
    return records;
  });

function section(say: Translate, { category, row, details, ranks }: CategoryRecord): string {
  const name = `**${say(`mode.${category.name}`)}**:`;
  if (!row) return sentences(name, say(category.everywhere ? 'stats.unsolved' : 'stats.unplayed'));
  const more = dotted(
    category.everywhere && say('stats.everywhere'),
    row.type.details?.(say, row.standing),
    details?.(say),
    ...Object.entries(ranks).map(([period, to]) => to && say('stats.rank', { period, to })),
  );
  return lines(sentences(name, standingText(say, row)), more && subtext(more));
}

/** Also behind the button that stands for Leaderboard in a DM. */
export async function showStats(
  { context, actor, abilities, say }: RequestContext,
  id = actor.id,
): Promise<Reply> {
  if (!abilities.hasLeaderboards && id !== actor.id) return ephemeral(say('stats.only-yours'));
  const records = await readStats(context, { id, scope: actor.scope }, actor.id);
  const heading = say(actor.scope === DM ? 'stats.dm' : 'stats.server', { who: userMention(id) });
  const isSeen = (await readTheme(context, actor.id)) !== 'text';
  return ephemeral({
    text: lines(
      `### ${heading}`,
      ...records.flatMap((record) => [section(say, record), record.below && subtext(record.below(say))]),
    ),
    chart: isSeen ? records.find(({ chart }) => chart)?.chart?.(say) : undefined,
  });
}

/** `/tuft stats` */
export const statsCommand: Subcommand = subcommand({
  name: 'stats',
  options: { member: memberOption },
  run: (request, { member }) => showStats(request, member),
});
