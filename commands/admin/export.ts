import { SEASONS } from '../../src/games/limits.ts';
import { CONTESTS, PERIODS } from '../../src/games/model.ts';
import { readAllRows } from '../../src/games/ranking/leaderboard.ts';
import { makeCsv } from '../../src/views/csv.ts';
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
    const query = queryFrom(say, { mode, period });
    if (typeof query === 'string') return whisper(query);
    return queued(call, async () => {
      const rows = await readAllRows(context, actor.place, {
        ...query,
        key: period === 'season' ? season : undefined,
      });
      if (!rows) return noTable(call, query);
      if (rows.length === 0) return whisper(say('export.empty'));
      const name = `${query.contest}-${query.period}-${context.today(context.clock()).day}.csv`;
      return whisper({
        text: say('export.done', { mode: say(`mode.${query.contest}`), rows: rows.length }),
        file: { name, text: makeCsv(rows) },
      });
    });
  },
});
