// The text above a board: three short lines, so that its height is the same on every turn.
import { subtext, TimestampStyles, time, userMention } from 'discord.js';
import { makeBoardCode } from '../engine/board-code.ts';
import { type Mode, RULES } from '../engine/modes.ts';
import { safeMoves } from '../engine/moves.ts';
import { DM } from '../games/context.ts';
import { MAX_TRIES } from '../games/daily.ts';
import { isOver } from '../games/game.ts';
import type { Game, Shown } from '../games/outcome.ts';
import type { Asking } from './controls.ts';
import { reportOf } from './scene.ts';
import {
  ARROWS,
  againstPar,
  counted,
  DEEDS,
  dayName,
  figure,
  MODE_NAMES,
  PERIOD_NAMES,
  STOPPED,
} from './words.ts';

const OPENINGS: Readonly<Record<Mode, string>> = {
  classic: 'Lure the Daleks into each other.',
  quarry: 'Lure the Daleks into each other.',
  daily: 'Wreck them all, with no teleport.',
  campaign: 'Beware: Last stand waits to the end.',
};

/** What game it is, what is happening, and what is at stake. A copy has its code on a fourth line. */
export function statusOf(shown: Shown, asking: Asking): string {
  const { game } = shown;
  const { given } = game.setup;
  const lines = [
    title(game),
    isOver(game) ? ending(game) : event(game, asking),
    subtext(news(game) ?? (asking ? cost(shown, asking) : stakes(shown))),
  ];
  if (given?.copied) lines.push(`\`${makeBoardCode(given.board)}\``);
  return lines.join('\n');
}

function title({ state, daily, owner, setup, channel }: Game): string {
  const details = daily
    ? [dayName(daily.day), `Par ${daily.par}`, `Try ${daily.attempt} of ${MAX_TRIES}`]
    : [userMention(owner) + (setup.shared && channel ? ' and everyone' : '')];
  if (state.campaign) details.push(`Score ${figure(state.campaign.score)}`);
  return [`**${MODE_NAMES[state.mode]}**`, ...details].join(' · ');
}

function event(game: Game, asking: Asking): string {
  const { hint, last, mover, state } = game;
  if (asking) return `Press again to ${asking === 'hint' ? 'get a hint' : 'give up'}, or move on.`;
  if (hint) return hintText(hint);
  if (!last) return OPENINGS[state.mode];

  const points = last.points > 0 ? ` +${last.points}` : '';
  const who = mover ? userMention(mover) : 'The Doctor';
  if (!reportOf(game))
    return `${mover ? `${who} cleared it!` : 'Cleared!'}${points} Now level ${state.campaign?.level}.`;
  if (!mover && safeMoves(state.board, RULES[state.mode]).length === 0)
    return 'No step is safe. Time to get away!';
  return `${who} ${DEEDS[last.action]}.${points}`;
}

function hintText({ kind, line: [move, ...rest] }: NonNullable<Game['hint']>): string {
  if (move) return `Hint: ${ARROWS[move]} wins in ${counted(rest.length + 1, 'turn')}.`;
  return kind === 'none' ? 'Hint: steps alone cannot win from here.' : 'Hint: too tangled for me to tell.';
}

function ending({ state, stopped, daily, mover }: Game): string {
  const by = mover ? ` Last move: ${userMention(mover)}` : '';
  const where = state.campaign ? `level ${state.campaign.level}` : `turn ${state.turn}`;
  if (stopped) return `**${STOPPED[stopped]}.**`;
  if (state.status === 'cornered') return `**Captured**: no safe step on ${where}.`;
  if (state.status === 'captured') return `**Captured** on ${where}.${by}`;
  return `**The Doctor won** in ${counted(state.turn, 'turn')}${daily ? `, ${againstPar(state.turn - daily.par)}` : ''}!${by}`;
}

function news({ news, state }: Game): string | undefined {
  const { best, streak, rise } = news ?? {};
  const inARow = best === 1 ? 'First win' : `New personal best: ${best} wins in a row`;
  const items = [
    best && (streak || state.campaign ? 'New personal best' : inARow),
    streak && streak > 1 && `${streak}-day streak`,
    rise &&
      `${rise.from ? `Up from #${rise.from} to ` : ''}#${rise.to} ${PERIOD_NAMES[rise.period].toLowerCase()}`,
  ].filter(Boolean);
  return items.length > 0 ? `🎉 ${items.join(' · ')}` : undefined;
}

function cost({ game: { daily, ranked, place, state }, displaces }: Shown, asking: Asking): string {
  if (daily) return 'It uses up this try.';
  if (!ranked) return 'This game is not ranked anyway.';
  const result = state.campaign ? 'Your score so far stands.' : 'It counts as a loss.';
  if (asking === 'give-up') return result;
  if (displaces) return `${result} Your unranked game ends.`;
  return place === DM ? result : `${result} You play on unranked.`;
}

function stakes({ game, today }: Shown): string {
  const { daily, ranked, setup, state } = game;
  if (daily) {
    const next = time(Math.ceil(today.endsAt / 1000), TimestampStyles.RelativeTime);
    return daily.day < today.day ? 'A new daily is waiting.' : `Next daily ${next}`;
  }
  const fairness = game.unproved
    ? ' · no sure win found'
    : state.mode !== 'classic' && !setup.given
      ? ' · fair deal'
      : '';
  if (ranked && game.place !== DM) return `Ranked${fairness}`;
  if (game.hinted) return 'Unranked: hint taken';
  const reason = ranked
    ? 'in a DM'
    : setup.shared
      ? 'shared controls'
      : setup.given?.copied
        ? 'a copy'
        : 'custom board';
  return `Unranked: ${reason}${fairness}`;
}
