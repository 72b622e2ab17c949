import { SEASONS } from '../../src/games/limits.ts';
import { CONTESTS, PERIODS } from '../../src/games/model.ts';
import { readAllRows } from '../../src/games/ranking/leaderboard.ts';
import { makeCsv } from '../../src/views/csv.ts';
import { seasonLine } from '../../src/views/season.ts';
import { queued } from '../guards.ts';
import { noTable, queryFrom } from '../leaderboard.ts';
import { choice, text } from '../options.ts';
import { whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';

/** `/tuft-admin export` */
export const exportCommand: Subcommand = subcommand({
  name: 'export',
  options: { mode: choice(CONTESTS), period: choice(PERIODS), season: text(SEASONS.nameLength) },
  run(call, { mode, season, period = season ? 'season' : undefined }) {
    const { context, actor, say } = call;
    if (season && period !== 'season') return whisper(say('leaderboard.season-clash'));
    const query = queryFrom(say, { mode, period });
    if (typeof query === 'string') return whisper(query);
    return queued(call, async () => {
      const table = await readAllRows(context, actor.place, { ...query, key: season });
      if (!table) return noTable(call, query);
      const { rows, meant } = table;
      const [{ day }, [chosen]] = [context.today(context.clock()), meant];
      if (meant.length > 1)
        return whisper(
          say('leaderboard.which-season', { keys: meant.map(({ key }) => `\`${key}\``).join(', ') }),
        );
      if (chosen && chosen.from > day) return whisper(seasonLine(say, { season: chosen, stage: 'planned' }));
      if (rows.length === 0) return whisper(say('export.empty'));
      const name = `${query.contest}-${query.period}-${chosen?.key.replace('.', '-') ?? day}.csv`;
      return whisper({
        text: say('export.done', { mode: say(`mode.${query.contest}`), rows: rows.length }),
        file: { name, text: makeCsv(rows) },
      });
    });
  },
});
