// The lower lines of a picture's strip. The text above the picture is often out of sight, so what matters most is here.

import { aboutOf, isOver } from '../../../core/games/game.ts';
import type { Shown } from '../../../core/games/game-type.ts';
import type { Game } from '../../../core/games/record.ts';
import { sayFor } from '../../../core/ui/by-ear.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dayName, percent, sentences } from '../../../core/ui/format.ts';
import { deedOf, storyOf } from '../../../core/ui/story.ts';
import { lastResort } from '../../../engine/coach.ts';
import { RULES } from '../../../engine/modes.ts';
import { safeMoves } from '../../../engine/moves.ts';
import { distance } from '../../../engine/square.ts';
import type { State } from '../../../engine/state.ts';
import { canPlay, SAFE_TELEPORTS } from '../../../engine/step.ts';
import { teleportRisk } from '../../../engine/teleport.ts';
import { VOTE_MS } from '../limits.ts';
import { isHopelessDeal, offersFairDeal } from '../modes.ts';
import { voteCounts, votesText } from './crowd.ts';
import { type Moment, reportOf } from './moment.ts';
import { costOf, newsText } from './news.ts';

/** One or two sentences on where a game stands. */
export function commentaryOn(sayAsWritten: Translate, shown: Shown, { asking, lingers }: Moment): string {
  const say = sayFor(shown.theme, sayAsWritten);
  const { game } = shown;
  const { state, hint } = game;
  const report = reportOf(game);
  if (shown.held) return sentences(report && deedOf(say, report), say('tip.held'));
  if (asking)
    return sentences(say(`question.${asking}`), asking !== 'take-root' && costOf(say, shown, asking));
  if (lingers && game.last) return storyOf(say, game.last);
  if (isOver(game)) return ending(say, shown);
  if (hint) return sentences(advice(say, state, hint), game.ballots?.length && voteCounts(say, game));
  if (game.ballots?.length) return votesText(say, game);

  if (!report && game.setup.vote && game.channel) return say('vote.opening', { seconds: VOTE_MS / 1000 });
  if (!report)
    return shown.isFirst && !isHopelessDeal(game) && state.mode !== 'gardens'
      ? say('tip.first')
      : opening(say, game);
  if (safeMoves(state.board, RULES[state.mode]).length === 0)
    return say(state.campaign ? 'tip.trapped-tools' : 'tip.trapped');
  return (
    game.type.turnTip?.(say, game, report) ??
    sentences(storyOf(say, report), !report.points && atHand(say, state))
  );
}

function opening(say: Translate, game: Game): string {
  const { mode, campaign, board } = game.state;
  const { day } = aboutOf(game);
  if (game.type.firstTip) return game.type.firstTip(say, game);
  if (isHopelessDeal(game)) return say(offersFairDeal(game) ? 'tip.hopeless-fair' : 'tip.trapped');
  if (day) return say('tip.past-daily', { date: dayName(say, day) });
  if (RULES[mode].fatalSteps) return say('tip.classic');
  if (!campaign) return say(RULES[mode].teleport ? 'tip.opening' : 'tip.puzzle');
  if (board.strimmers.length > 0 && campaign.level <= 5) return say('tip.strimmers');
  return campaign.level === 1
    ? say('tip.campaign')
    : say('tip.take-root', { kills: SAFE_TELEPORTS.killsEach });
}

/** A word on the tool that is lit, or on the wreck beside Tuft. */
function atHand(say: Translate, state: State): string | false {
  const { board, mode } = state;
  if (canPlay(state, 'sprinkler')) return say('tip.sprinkler');
  const isBeside = board.wrecks.some((wreck) => distance(wreck, board.tuft) === 1);
  return isBeside && say(RULES[mode].push ? 'tip.push' : 'tip.no-push');
}

function advice(say: Translate, state: State, { kind, line }: NonNullable<Game['hint']>): string {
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

function ending(say: Translate, shown: Shown): string {
  const { game } = shown;
  const report = game.stopped ? undefined : reportOf(game);
  if (report?.cause && !game.type.hasUndo) return storyOf(say, report);
  const news = newsText(say, shown);
  return game.type.lastTip?.(say, shown, news) || news || (report ? storyOf(say, report) : '');
}
