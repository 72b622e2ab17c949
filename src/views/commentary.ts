// The lower lines of a picture's strip. The text above the picture is often out of sight, so what matters most is here.

import { lastResort } from '../engine/coach.ts';
import { flowersFor, LAST_LESSON } from '../engine/gardens.ts';
import { RULES } from '../engine/modes.ts';
import { safeMoves } from '../engine/moves.ts';
import { runToEnd, solve } from '../engine/solver.ts';
import { distance } from '../engine/square.ts';
import type { State } from '../engine/state.ts';
import { canPlay, SAFE_TELEPORTS } from '../engine/step.ts';
import { teleportRisk } from '../engine/teleport.ts';
import { dayOf, isHopelessDeal, isOver, levelOf, offersFairDeal } from '../games/game.ts';
import { MAX_TRIES, VOTE_MS } from '../games/limits.ts';
import type { Game, LevelTry } from '../games/model.ts';
import type { Shown } from '../games/outcome.ts';
import { sayFor } from './by-ear.ts';
import type { Say } from './catalogue.ts';
import { tallyCounts, tallyText } from './crowd.ts';
import { dayName, percent, sentences } from './format.ts';
import { type Moment, reportOf } from './moment.ts';
import { costOf, newsText } from './stakes.ts';
import { deedOf, storyOf } from './story.ts';

/** One or two sentences on where a game stands. */
export function commentaryOn(sayAsWritten: Say, shown: Shown, { asking, lingers }: Moment): string {
  const say = sayFor(shown.theme, sayAsWritten);
  const { game } = shown;
  const { state, hint } = game;
  const [level, report] = [levelOf(game), reportOf(game)];
  if (shown.held) return sentences(report && deedOf(say, report), say('tip.held'));
  if (asking)
    return sentences(say(`question.${asking}`), asking !== 'take-root' && costOf(say, shown, asking));
  if (lingers && game.last) return storyOf(say, game.last);
  if (isOver(game)) return level ? levelEnd(say, game, level) : ending(say, shown);
  if (hint) return sentences(advice(say, state, hint), game.ballots?.length && tallyCounts(say, game));
  if (game.ballots?.length) return tallyText(say, game);

  if (!report && game.setup.vote && game.channel) return say('vote.opening', { seconds: VOTE_MS / 1000 });
  if (!report) return shown.isFirst && !isHopelessDeal(game) ? say('tip.first') : opening(say, game);
  if (safeMoves(state.board, RULES[state.mode]).length === 0)
    return say(state.campaign ? 'tip.trapped-tools' : 'tip.trapped');
  if (level?.garden === 'lessons') return lesson(say, state, level);
  if (level) {
    // The story of mud is its rule over again.
    const story = report.incident === 'mud' ? deedOf(say, report) : storyOf(say, report);
    return sentences(story, say(`tip.${level.garden}`));
  }
  return sentences(storyOf(say, report), !report.points && atHand(say, state));
}

function opening(say: Say, game: Game): string {
  const {
    state: { mode, campaign, board },
    stakes,
  } = game;
  const day = dayOf(game);
  if (stakes.kind === 'level') return say(`tip.${stakes.garden === 'lessons' ? stakes.id : stakes.garden}`);
  if (isHopelessDeal(game)) return say(offersFairDeal(game) ? 'tip.hopeless-fair' : 'tip.trapped');
  if (stakes.kind === 'daily') return say('tip.daily', { attempt: stakes.attempt, tries: MAX_TRIES });
  if (stakes.kind === 'challenge') return say('tip.challenge', { ...stakes });
  if (day) return say('tip.past-daily', { date: dayName(say, day) });
  if (RULES[mode].fatalSteps) return say('tip.classic');
  if (!campaign) return say(RULES[mode].teleport ? 'tip.opening' : 'tip.puzzle');
  if (board.strimmers.length > 0 && campaign.level <= 5) return say('tip.strimmers');
  return campaign.level === 1
    ? say('tip.campaign')
    : say('tip.take-root', { kills: SAFE_TELEPORTS.killsEach });
}

/** A lesson's directions are for its first step. Then its idea stays, while it can be won. Its board is small enough to search at once. */
function lesson(say: Say, { board, mode }: State, { id }: LevelTry): string {
  const { kind } = runToEnd(solve(board, RULES[mode], { goal: 'any', budget: 300 }));
  return say(kind === 'none' ? 'tip.astray' : `idea.${id}`);
}

/** A word on the tool that is lit, or on the wreck beside Tuft. */
function atHand(say: Say, state: State): string | false {
  const { board, mode } = state;
  if (canPlay(state, 'sprinkler')) return say('tip.sprinkler');
  const isBeside = board.wrecks.some((wreck) => distance(wreck, board.tuft) === 1);
  return isBeside && say(RULES[mode].push ? 'tip.push' : 'tip.no-push');
}

function advice(say: Say, state: State, { kind, line }: NonNullable<Game['hint']>): string {
  const [first] = line;
  if (first)
    return say(first === 'wait' || first === 'sprinkler' ? `tip.hint-${first}` : 'tip.hint', {
      turns: line.length,
    });
  const resort = kind === 'none' && lastResort(state);
  if (!resort) return sentences(say(`hint.${kind}`), say('tip.free'));
  return resort === 'teleport'
    ? say('tip.teleport', { risk: percent(teleportRisk(state.board)) })
    : say(resort === 'sprinkler' ? 'tip.use-sprinkler' : 'tip.use-safe');
}

function levelEnd(say: Say, { state, news }: Game, { id, par }: LevelTry): string {
  if (state.status !== 'won') return say('tip.undo');
  if (id === LAST_LESSON) return say('tip.to-classic');
  const flowers = say('tip.flowers', { flowers: flowersFor(par, state.turn), par });
  return sentences(flowers, news?.opened && say('news.opened', { garden: say(`garden.${news.opened}`) }));
}

function ending(say: Say, shown: Shown): string {
  const {
    game: { stakes, state },
    game,
    today,
  } = shown;
  const report = game.stopped ? undefined : reportOf(game);
  const told = newsText(say, shown);
  if (report?.cause) return storyOf(say, report);
  if (stakes.kind === 'challenge' && stakes.number === stakes.of)
    return sentences(told && `${told}.`, say('tip.last-board'));
  if (stakes.kind !== 'daily' || stakes.day < today.day) return told || (report ? storyOf(say, report) : '');
  if (state.status === 'won') return sentences(told && `${told}.`, say('tip.tomorrow'));
  return stakes.attempt < MAX_TRIES
    ? say('tip.tries-left', { left: MAX_TRIES - stakes.attempt })
    : sentences(say('stakes.spent'), say('tip.tomorrow'));
}
