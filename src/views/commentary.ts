// The lower lines of a picture's strip. The text above the picture is often out of sight, so what matters most is here.

import { flowersFor } from '../engine/gardens.ts';
import { RULES } from '../engine/modes.ts';
import { safeMoves } from '../engine/moves.ts';
import { runToEnd, solve } from '../engine/solver.ts';
import { distance } from '../engine/square.ts';
import type { State } from '../engine/state.ts';
import { canPlay, SAFE_TELEPORTS } from '../engine/step.ts';
import { teleportRisk } from '../engine/teleport.ts';
import { isHopelessDeal, isOver, levelOf, offersFairDeal } from '../games/game.ts';
import { MAX_TRIES, VOTE_MS } from '../games/limits.ts';
import type { Game, LevelTry } from '../games/model.ts';
import type { Shown } from '../games/outcome.ts';
import type { Say } from './catalogue.ts';
import { tallyText } from './crowd.ts';
import { percent, sentences } from './format.ts';
import { type Moment, reportOf } from './moment.ts';
import { costOf, newsText } from './stakes.ts';
import { storyOf } from './story.ts';

/** The tips that speak of what is only drawn. */
const VISUAL = /^tip\.(?=(opening|first|lessons-[23])$)/;
const byEar =
  (say: Say): Say =>
  (id, variables) =>
    say(id.replace(VISUAL, 'by-ear.'), variables);

/** One or two sentences on where a game stands. */
export function commentaryOn(sayAsWritten: Say, shown: Shown, { asking, lingers }: Moment): string {
  const say = shown.theme === 'text' ? byEar(sayAsWritten) : sayAsWritten;
  const { game } = shown;
  const { state, hint } = game;
  const level = levelOf(game);
  if (shown.held) return say('tip.held');
  if (asking)
    return sentences(say(`question.${asking}`), asking !== 'take-root' && costOf(say, shown, asking));
  if (lingers && game.last) return storyOf(say, game.last);
  if (isOver(game)) return level ? levelEnd(say, game, level) : ending(say, shown);
  if (game.ballots?.length) return tallyText(say, game);
  if (hint) return advice(say, game, hint);

  const report = reportOf(game);
  if (!report && game.setup.vote && game.channel) return say('vote.opening', { seconds: VOTE_MS / 1000 });
  if (!report) return shown.isFirst && !isHopelessDeal(game) ? say('tip.first') : opening(say, game);
  if (safeMoves(state.board, RULES[state.mode]).length === 0)
    return say(state.campaign ? 'tip.trapped-tools' : 'tip.trapped');
  if (level?.garden === 'lessons') return lesson(say, state, level);
  return sentences(
    storyOf(say, report),
    state.campaign && report.crashes.length === 0 && toolTip(say, state),
  );
}

function opening(say: Say, game: Game): string {
  const {
    state: { mode, campaign, board },
    stakes,
  } = game;
  if (stakes.kind === 'level')
    return stakes.garden === 'lessons' ? lesson(say, game.state, stakes) : levelOpening(say, stakes);
  if (isHopelessDeal(game)) return say(offersFairDeal(game) ? 'tip.hopeless-fair' : 'tip.trapped');
  if (stakes.kind === 'daily') return say('tip.daily', { attempt: stakes.attempt, tries: MAX_TRIES });
  if (stakes.kind === 'challenge') return say('tip.challenge', { ...stakes });
  if (!campaign) return say(RULES[mode].teleport ? 'tip.opening' : 'tip.puzzle');
  if (board.strimmers.length > 0 && campaign.level <= 5) return say('tip.strimmers');
  return campaign.level === 1
    ? say('tip.campaign')
    : say('tip.take-root', { kills: SAFE_TELEPORTS.killsEach });
}

/** A garden's first levels repeat its rule. */
const levelOpening = (say: Say, { id, garden, par }: LevelTry): string =>
  /-[1-3]$/.test(id) ? say(`tip.${garden}`) : say('tip.level', { name: say(`level.${id}`), par });

/** The lesson's own words, for as long as they can still be followed. Its board is small enough to search at once. */
function lesson(say: Say, { board, mode }: State, { id }: LevelTry): string {
  const { kind } = runToEnd(solve(board, RULES[mode], { goal: 'any', budget: 300 }));
  return say(kind === 'none' ? 'tip.astray' : `tip.${id}`);
}

/** A word on whichever tool is at hand. */
function toolTip(say: Say, state: State): string | false {
  if (canPlay(state, 'sprinkler')) return say('tip.sprinkler');
  return state.board.wrecks.some((wreck) => distance(wreck, state.board.tuft) === 1) && say('tip.push');
}

function advice(say: Say, { state }: Game, { kind, line }: NonNullable<Game['hint']>): string {
  if (kind === 'win') return say('tip.hint', { turns: line.length });
  const risk = percent(teleportRisk(state.board));
  return kind === 'none' && RULES[state.mode].teleport
    ? say('tip.teleport', { risk })
    : sentences(say(`hint.${kind}`), say('tip.free'));
}

function levelEnd(say: Say, { state, news }: Game, { par }: LevelTry): string {
  if (state.status !== 'won') return say('tip.undo');
  const flowers = say('tip.flowers', { flowers: flowersFor(par, state.turn), par });
  return sentences(flowers, news?.opened && say('news.opened', { garden: say(`garden.${news.opened}`) }));
}

function ending(say: Say, shown: Shown): string {
  const {
    game: { stakes, state },
    game,
    today,
  } = shown;
  const report = !game.stopped && reportOf(game);
  const told = newsText(say, shown);
  if (stakes.kind === 'challenge' && stakes.number === stakes.of)
    return sentences(told && `${told}.`, say('tip.last-board'));
  if (stakes.kind !== 'daily' || stakes.day < today.day) return told || (report ? storyOf(say, report) : '');
  if (state.status === 'won') return sentences(told && `${told}.`, say('tip.tomorrow'));
  return stakes.attempt < MAX_TRIES
    ? say('tip.tries-left', { left: MAX_TRIES - stakes.attempt })
    : sentences(say('stakes.spent'), say('tip.tomorrow'));
}
