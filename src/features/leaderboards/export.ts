import { userMention } from 'discord.js';
import { SEASONS } from '../../core/limits.ts';
import { queued } from '../../core/requests/guards.ts';
import { choiceOption, textOption } from '../../core/requests/options.ts';
import { ephemeral } from '../../core/requests/reply.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { categoriesWith, PERIODS } from '../../core/tables/category.ts';
import type { Row } from '../../core/tables/rows.ts';
import { csvOf, textCell } from '../../core/ui/csv.ts';
import { noTable, queryFrom } from './command.ts';
import { readAllRows } from './reading.ts';
import { seasonLine } from './season-lines.ts';

/** An id is written as a mention, or it would be rounded. */
const makeCsv = (rows: readonly Row[]): string =>
  csvOf(
    rows.map(({ name, member, rank, standing, type }) => ({
      name: textCell(name),
      member: userMention(member),
      rank,
      ...type.columns(standing),
    })),
  );

/** `/tuft-admin export` */
export const exportCommand: Subcommand = subcommand({
  name: 'export',
  options: (registry) => ({
    mode: choiceOption(categoriesWith(registry)),
    period: choiceOption(PERIODS),
    season: textOption(SEASONS.nameLength),
  }),
  run(request, { mode, season, period = season ? 'season' : undefined }) {
    const { context, actor, say } = request;
    if (season && period !== 'season') return ephemeral(say('leaderboard.season-clash'));
    const query = queryFrom(request, { mode, period });
    if (typeof query === 'string') return ephemeral(query);
    return queued(request, async () => {
      const table = await readAllRows(context, actor.scope, { ...query, key: season });
      if (!table) return noTable(request, query);
      const { rows, meant } = table;
      const [{ day }, [chosen]] = [context.today(context.clock()), meant];
      if (meant.length > 1)
        return ephemeral(
          say('leaderboard.which-season', { keys: meant.map(({ key }) => `\`${key}\``).join(', ') }),
        );
      if (chosen && chosen.from > day)
        return ephemeral(seasonLine(say, { season: chosen, stage: 'planned' }));
      if (rows.length === 0) return ephemeral(say('export.empty'));
      const name = `${query.category.name}-${query.period}-${chosen?.key.replace('.', '-') ?? day}.csv`;
      return ephemeral({
        text: say('export.done', { mode: say(`mode.${query.category.name}`), rows: rows.length }),
        file: { name, text: makeCsv(rows) },
      });
    });
  },
});
