// The text above a board: three short lines, so that its height is the same on every turn.

import { subtext, userMention } from 'discord.js';
import { makeBoardCode } from '../engine/board-code.ts';
import { RULES } from '../engine/modes.ts';
import { safeMoves } from '../engine/moves.ts';
import { isOver } from '../games/game.ts';
import { MAX_TRIES } from '../games/limits.ts';
import { DM, type Game } from '../games/model.ts';
import type { Shown } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import type { Asking } from './controls.ts';
import { ARROWS, dayName, dotted, lines, relativeTime, sentences } from './format.ts';
import { reportOf } from './scene.ts';

/** What game it is, what is happening, and what is at stake. A copy has its code on a fourth line. */
export function statusOf(say: Say, shown: Shown, asking: Asking): string {
  const { game } = shown;
  const { given } = game.setup;
  return lines(
    title(say, game),
    isOver(game) ? ending(say, game) : event(say, game, asking),
    subtext(news(say, game) || (asking ? cost(say, shown, asking) : stakes(say, shown))),
    given?.copied && `\`${makeBoardCode(given.board)}\``,
  );
}

function title(say: Say, { state, daily, owner, setup, channel }: Game): string {
  const name = `**${say(`mode.${state.mode}`)}**`;
  if (daily) {
    const { day, par, attempt } = daily;
    return dotted(
      name,
      dayName(say, day),
      say('title.par', { par }),
      say('title.try', { attempt, tries: MAX_TRIES }),
    );
  }
  return dotted(
    name,
    setup.shared && channel ? say('title.everyone', { owner: userMention(owner) }) : userMention(owner),
    state.campaign && say('title.score', { score: state.campaign.score }),
  );
}

function event(say: Say, game: Game, asking: Asking): string {
  const { hint, last, mover, state } = game;
  if (asking) return say(`event.confirm-${asking}`);
  if (hint)
    return say(`hint.${hint.kind}`, { arrow: ARROWS[hint.line[0] ?? 'wait'], turns: hint.line.length });
  if (!last) return say(`opening.${state.mode}`);

  const { action, points } = last;
  const who = mover ? userMention(mover) : say('hero');
  if (state.campaign && !reportOf(game))
    return say('event.cleared', { who, points, level: state.campaign.level });
  if (!mover && safeMoves(state.board, RULES[state.mode]).length === 0) return say('event.trapped');
  return sentences(say(`deed.${action}`, { who }), points > 0 && say('event.points', { points }));
}

function ending(say: Say, { state: { status, turn, campaign }, stopped, daily, mover }: Game): string {
  if (stopped) return `**${say(`stopped.${stopped}`)}**`;
  const by = mover && say('ending.last-move', { who: userMention(mover) });
  if (status === 'won')
    return sentences(
      daily
        ? say('ending.won-daily', { turns: turn, over: turn - daily.par })
        : say('ending.won', { turns: turn }),
      by,
    );
  return sentences(
    campaign ? say('ending.mown-campaign', { level: campaign.level }) : say(`ending.${status}`, { turn }),
    by,
  );
}

function news(say: Say, { news, state }: Game): string {
  const { best, streak, rise } = news ?? {};
  const items = dotted(
    best && (streak || state.campaign ? say('news.best') : say('news.run', { wins: best })),
    streak && streak > 1 && say('news.streak', { days: streak }),
    rise && say(rise.from ? 'news.rise' : 'news.rank', { ...rise }),
  );
  return items && `🎉 ${items}`;
}

function cost(say: Say, { game: { daily, ranked, place, state }, displaces }: Shown, asking: Asking): string {
  if (daily) return say('cost.try');
  if (!ranked) return say('cost.nothing');
  const result = say(state.campaign ? 'cost.score' : 'cost.loss');
  if (asking === 'give-up') return result;
  return sentences(result, displaces ? say('cost.displaces') : place !== DM && say('cost.unranked'));
}

function stakes(say: Say, { game, today }: Shown): string {
  const { daily, ranked, setup, state } = game;
  if (daily)
    return daily.day < today.day
      ? say('stakes.new-daily')
      : say('stakes.next-daily', { time: relativeTime(today.endsAt) });
  if (game.voided) return say('stakes.voided');
  if (game.hinted) return say('stakes.hinted');
  const unranked = setup.shared ? 'shared' : setup.given?.copied ? 'copy' : 'custom';
  return dotted(
    say(`stakes.${!ranked ? unranked : game.place === DM ? 'dm' : 'ranked'}`),
    game.unproved ? say('stakes.unproved') : state.mode !== 'classic' && !setup.given && say('stakes.fair'),
  );
}
