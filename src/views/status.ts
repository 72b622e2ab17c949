// The text above a board: three short lines, so that its height is the same on every turn.

import { subtext, userMention } from 'discord.js';
import { makeBoardCode } from '../engine/board-code.ts';
import { RULES } from '../engine/modes.ts';
import { safeMoves } from '../engine/moves.ts';
import { dayOf, isEmbargoed, isOver, parOf } from '../games/game.ts';
import { MAX_TRIES } from '../games/limits.ts';
import type { Game } from '../games/model.ts';
import type { Shown } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { tallyLine } from './crowd.ts';
import { dayName, dotted, lines, sentences, signOf } from './format.ts';
import { type Moment, reportOf } from './moment.ts';
import { costOf, newsText, stakesOf } from './stakes.ts';

/** What game it is, what is happening, and what is at stake. A copy has its code on top, until the first move. */
export function statusOf(say: Say, shown: Shown, moment: Moment): string {
  const { game } = shown;
  const { given } = game.setup;
  const { asking } = moment;
  const news = newsText(say, shown);
  const stakes = asking && asking !== 'take-root' ? costOf(say, shown, asking) : stakesOf(say, shown);
  return lines(
    given?.copied &&
      game.state.turn === 0 &&
      !isEmbargoed(shown) &&
      say('board-code', { code: makeBoardCode(given.board) }),
    title(say, game),
    isOver(game) ? ending(say, game) : event(say, game, moment),
    subtext(news ? dotted(`🎉 ${news}`, game.stakes.kind !== 'ranked' && stakes) : stakes),
  );
}

function title(say: Say, game: Game): string {
  const { state, stakes, owner, setup, channel } = game;
  if (stakes.kind === 'level')
    return dotted(
      `**${say(`garden.${stakes.garden}`)}**`,
      say(`level.${stakes.id}`),
      say('title.par', { par: stakes.par }),
    );
  if (stakes.kind === 'challenge')
    return dotted(
      `**${say('challenge.name')}**`,
      say('title.board', { ...stakes }),
      say('title.par', { ...stakes }),
    );
  const [name, day] = [`**${nameOfGame(say, game)}**`, dayOf(game)];
  if (stakes.kind === 'daily') {
    const { par, attempt } = stakes;
    return dotted(
      name,
      dayName(say, stakes.day),
      say('title.par', { par }),
      say('title.try', { attempt, tries: MAX_TRIES }),
    );
  }
  return dotted(
    name,
    day && dayName(say, day),
    setup.shared && channel
      ? say(setup.vote ? 'title.vote' : 'title.everyone', { owner: userMention(owner) })
      : userMention(owner),
    state.campaign && say('title.score', { score: state.campaign.score }),
  );
}

function event(say: Say, game: Game, { asking }: Moment): string {
  const { hint, last, mover, state } = game;
  if (asking) return say(`event.${asking}`);
  const advice =
    hint && say(`hint.${hint.kind}`, { arrow: signOf(say, hint.line[0] ?? 'wait'), turns: hint.line.length });
  if (advice || game.ballots?.length) return sentences(advice, game.ballots?.length && tallyLine(say, game));
  if (!last && game.setup.vote && game.channel) return say('vote.invite');
  if (!last) return say(`opening.${game.stakes.kind === 'challenge' ? 'gardens' : state.mode}`);

  const { action, points } = last;
  const who = mover ? userMention(mover) : say('hero');
  if (state.campaign && !reportOf(game))
    return say('event.cleared', { who, points, level: state.campaign.level });
  if (!mover && safeMoves(state.board, RULES[state.mode]).length === 0) return say('event.trapped');
  return sentences(say(`deed.${action}`, { who }), points > 0 && say('event.points', { points }));
}

function ending(say: Say, game: Game): string {
  const {
    state: { status, turn, campaign },
    stopped,
    mover,
  } = game;
  const par = parOf(game);
  if (stopped) return `**${say(`stopped.${stopped}`)}**`;
  const by = mover && say('ending.last-move', { who: userMention(mover) });
  if (status === 'won')
    return sentences(
      par ? say('ending.won-par', { turns: turn, over: turn - par }) : say('ending.won', { turns: turn }),
      by,
    );
  return sentences(
    campaign ? say('ending.mown-campaign', { level: campaign.level }) : say(`ending.${status}`, { turn }),
    game.last?.cause && say(`cause.${game.last.cause}`),
    by,
  );
}

/** Its mode, or what it is part of. A challenge's board has the daily's rules, and is no daily. */
export function nameOfGame(say: Say, game: Game): string {
  const { mode } = game.state;
  if (game.stakes.kind === 'challenge') return say('challenge.name');
  return say(mode === 'daily' && !dayOf(game) ? 'title.puzzle' : `mode.${mode}`);
}
