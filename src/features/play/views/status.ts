// The text above a board: three short lines, so that its height is the same on every turn.

import { subtext, userMention } from 'discord.js';
import { aboutOf, isEmbargoed, isOver } from '../../../core/games/game.ts';
import type { Shown } from '../../../core/games/game-type.ts';
import type { Game } from '../../../core/games/record.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dayName, dotted, lines, sentences, signOf } from '../../../core/ui/format.ts';
import { makeBoardCode } from '../../../engine/board-code.ts';
import { RULES } from '../../../engine/modes.ts';
import { safeMoves } from '../../../engine/moves.ts';
import { RANKED } from '../types.ts';
import { votesLine } from './crowd.ts';
import { type Moment, reportOf } from './moment.ts';
import { costOf, newsText } from './news.ts';

/** What game it is, what is happening, and what it counts for. A copy has its code on top, until the first move. */
export function statusOf(say: Translate, shown: Shown, moment: Moment): string {
  const { game } = shown;
  const { given } = game.setup;
  const { asking } = moment;
  const news = newsText(say, shown);
  const footer = asking && asking !== 'take-root' ? costOf(say, shown, asking) : game.type.footer(say, shown);
  return lines(
    given?.copied &&
      game.state.turn === 0 &&
      !isEmbargoed(shown) &&
      say('board-code', { code: makeBoardCode(given.board) }),
    game.type.title?.(say, game) ?? title(say, game),
    isOver(game) ? ending(say, game) : event(say, game, moment),
    subtext(news ? dotted(`🎉 ${news}`, game.type !== RANKED && footer) : footer),
  );
}

function title(say: Translate, game: Game): string {
  const { state, owner, setup, channel } = game;
  const { day } = aboutOf(game);
  return dotted(
    `**${nameOfGame(say, game)}**`,
    day && dayName(say, day),
    setup.shared && channel
      ? say(setup.vote ? 'title.vote' : 'title.everyone', { owner: userMention(owner) })
      : userMention(owner),
    state.campaign && say('title.score', { score: state.campaign.score }),
  );
}

function event(say: Translate, game: Game, { asking }: Moment): string {
  const { hint, last, mover, state } = game;
  if (asking) return say(`event.${asking}`);
  const advice =
    hint && say(`hint.${hint.kind}`, { arrow: signOf(say, hint.line[0] ?? 'wait'), turns: hint.line.length });
  if (advice || game.ballots?.length) return sentences(advice, game.ballots?.length && votesLine(say, game));
  if (!last && game.setup.vote && game.channel) return say('vote.invite');
  if (!last) return game.type.opening?.(say) ?? say(`opening.${state.mode}`);

  const { action, points } = last;
  const who = mover ? userMention(mover) : say('hero');
  if (state.campaign && !reportOf(game))
    return say('event.cleared', { who, points, level: state.campaign.level });
  if (!mover && safeMoves(state.board, RULES[state.mode]).length === 0) return say('event.trapped');
  return sentences(say(`deed.${action}`, { who }), points > 0 && say('event.points', { points }));
}

function ending(say: Translate, game: Game): string {
  const {
    state: { status, turn, campaign },
    stopped,
    mover,
  } = game;
  const { par } = aboutOf(game);
  if (stopped) return `**${say(`stopped.${stopped}`)}**`;
  const by = mover && say('ending.last-move', { who: userMention(mover) });
  if (status === 'won')
    return sentences(
      par && par <= turn
        ? say('ending.won-par', { turns: turn, over: turn - par })
        : say('ending.won', { turns: turn }),
      by,
    );
  return sentences(
    campaign ? say('ending.mown-campaign', { level: campaign.level }) : say(`ending.${status}`, { turn }),
    game.last?.cause && say(`cause.${game.last.cause}`),
    by,
  );
}

/** Its mode, or what it is part of. A board with the daily's rules need not be a daily. */
export function nameOfGame(say: Translate, game: Game): string {
  const { mode } = game.state;
  return (
    game.type.name?.(say) ??
    say(aboutOf(game).day ? 'mode.daily' : mode === 'daily' ? 'title.puzzle' : `mode.${mode}`)
  );
}
