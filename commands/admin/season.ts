import { z } from 'zod';
import type { Day } from '../../src/games/calendar.ts';
import { SEASONS } from '../../src/games/limits.ts';
import type { Contest } from '../../src/games/model.ts';
import { contestsWith } from '../../src/games/modes.ts';
import { endSeason, startSeason } from '../../src/games/seasons/settings.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import type { Say } from '../../src/views/catalogue.ts';
import { oneLine } from '../../src/views/names.ts';
import { confirmation, control } from '../../src/views/view.ts';
import type { Call } from '../call.ts';
import { required, text } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { savedView } from './settings.ts';

const SEASONAL = contestsWith('season');

/** Year first, since `03/04` is another day in each country. */
function dayFrom(typed: string): Day | undefined {
  const [, ...parts] =
    /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/.exec(
      typed
        .normalize('NFKC')
        .trim()
        .replace(/\p{Dash}/gu, '-'),
    ) ?? [];
  return z.iso.date().safeParse(parts.map((part) => part.padStart(2, '0')).join('-')).data;
}

/** A list of modes, by their names in English or in the admin's language. */
function contestsFrom(say: Say, typed: string): Contest[] | undefined {
  let rest = typed.normalize('NFKC').toLowerCase();
  const found = SEASONAL.filter((contest) => {
    const before = rest;
    for (const name of [say(`mode.${contest}`), say(`choice.${contest}`), `${contest}s`, contest])
      rest = rest.replaceAll(name.toLowerCase(), ' ');
    return rest !== before;
  });
  return found.length > 0 && !/[\p{L}\p{N}]/u.test(rest) ? found : undefined;
}

/** `/tuft-admin season` */
export const season: Subcommand = subcommand({
  name: 'season',
  options: { name: required(text(SEASONS.nameLength)), start: text(20), end: text(20), modes: text(200) },
  async run(call, { name, start, end, modes }) {
    const { context, actor, say } = call;
    const details = {
      days: SEASONS.days,
      today: context.today(context.clock()).day,
      modes: SEASONAL.map((one) => say(`choice.${one}`)).join(', '),
    };
    const refusal = (why: string): Reply => whisper(say(`season-fault.${why}`, details));
    const [from, to] = [start, end].map((typed) => typed && dayFrom(typed));
    const contests = modes ? contestsFrom(say, modes) : SEASONAL;
    if (!oneLine(name)) return refusal('name');
    if ((start && !from) || (end && !to)) return refusal('date');
    if (!contests) return refusal('modes');
    const started = await startSeason(context, actor.place, {
      name: oneLine(name),
      contests,
      from: from || undefined,
      to: to || undefined,
    });
    return typeof started === 'string' ? refusal(started) : whisper(savedView(call, started));
  },
});

/** Asks, and then ends a season early. */
export async function pressToEndSeason(
  call: Call,
  { season, what }: ButtonOf<'admin-season'>,
): Promise<Reply> {
  const { context, actor, say } = call;
  if (what === 'end') {
    await endSeason(context, actor.place, season);
    return update(say('admin.season-ended'));
  }
  return update(
    confirmation(
      say,
      say('admin.season-question'),
      control(say('button.end-season-sure'), { kind: 'admin-season', season, what: 'end' }, 'danger'),
    ),
  );
}
