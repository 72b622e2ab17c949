import { z } from 'zod';
import type { Day } from '../../src/games/calendar.ts';
import { SEASONS } from '../../src/games/limits.ts';
import type { Contest } from '../../src/games/model.ts';
import { contestsWith } from '../../src/games/modes.ts';
import { endSeason, startSeason } from '../../src/games/seasons/settings.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import type { Languages } from '../../src/views/catalogue.ts';
import { oneLine } from '../../src/views/names.ts';
import { newsView } from '../../src/views/news.ts';
import { confirmation, control } from '../../src/views/view.ts';
import { fold } from '../../src/words.ts';
import type { Call } from '../call.ts';
import { required, text } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';
import { savedView } from './settings.ts';

const SEASONAL = contestsWith('season');

/** Year first, since `03/04` is another day in each country: `2027-03-09`, `2027. 3. 9.`, `2027年3月9日`, `20270309`. */
function dayFrom(typed: string): Day | undefined {
  const words = fold(typed)
    .normalize('NFC')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const [, ...parts] =
    /^(\d{4})[\p{Dash}/. 年년]+(\d\d?)[\p{Dash}/. 月월]+(\d\d?)[. 日일]*$/u.exec(words) ?? [];
  return z.iso.date().safeParse(parts.map((part) => part.padStart(2, '0')).join('-')).data;
}

/** A list of modes, by their names in any language. The longest go first, since one name may begin another. */
function contestsFrom({ names, sayIn }: Languages, typed: string): Contest[] | undefined {
  const words = SEASONAL.flatMap((contest) =>
    names
      .flatMap((language) => [`mode.${contest}`, `choice.${contest}`].map((id) => sayIn(language)(id)))
      .map((word) => ({ contest, word: fold(word) })),
  ).sort((a, b) => b.word.length - a.word.length);
  const found = new Set<Contest>();
  let rest = fold(typed);
  for (const { contest, word } of words) {
    if (rest.includes(word)) found.add(contest);
    rest = rest.replaceAll(word, ' ');
  }
  return found.size > 0 && !/[\p{L}\p{N}]/u.test(rest) ? SEASONAL.filter((one) => found.has(one)) : undefined;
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
    const contests = modes ? contestsFrom(call.languages, modes) : SEASONAL;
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
    const news = await endSeason(context, actor.place, season);
    return update(news ? newsView(say, news) : say('admin.season-cancelled'));
  }
  return update(
    confirmation(
      say,
      say('admin.season-question'),
      control(say('button.end-season-sure'), { kind: 'admin-season', season, what: 'end' }, 'danger'),
    ),
  );
}
