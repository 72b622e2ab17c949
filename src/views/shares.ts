import { MAX_TRIES } from '../games/limits.ts';
import type { Shares } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { dayName, dotted, lines, sentences } from './format.ts';
import { nameAmong } from './names.ts';
import { control, note, type View } from './view.ts';

/** Results at a daily, with nothing of its board or their moves. */
export function sharesView(say: Say, { day, par, results }: Shares): View {
  const everyone = results.map(({ game, name }) => ({ member: game.owner, name }));
  const line = ({
    game: { owner, state, news },
    daily: { attempt },
    name,
  }: Shares['results'][number]): string => {
    const won = state.status === 'won';
    const tries = '🟥'.repeat(attempt - 1) + (won ? '🟩' : '🟥') + '⬜'.repeat(MAX_TRIES - attempt);
    const result = won ? say('share.won', { turns: state.turn }) : say('share.lost');
    return sentences(
      tries,
      dotted(nameAmong({ member: owner, name }, everyone), result),
      news?.streak && news.streak > 1 && `🔥${news.streak}`,
    );
  };
  return note(
    lines(say('share.heading', { date: dayName(say, day), par }), ...results.map(line)),
    control(say('button.play-daily'), { kind: 'daily' }, 'main'),
  );
}
