// What a shared board says of the presses that have not been played.

import { userMention } from 'discord.js';
import type { Game } from '../games/model.ts';
import { tallyOf } from '../games/tally.ts';
import type { Say } from './catalogue.ts';
import { dotted, relativeTime, sentences, signOf } from './format.ts';
import { note, type View } from './view.ts';

/** As many as fit a line. */
const SHOWN = 3;

/** The tally, for the text above the board. */
export function tallyLine(say: Say, game: Game): string {
  const counts = tallyOf(game)
    .slice(0, SHOWN)
    .map(({ play, votes }) => `${signOf(say, play)} ×${votes}`);
  return dotted(
    say('vote.line', { counts: counts.join(' ') }),
    game.closesAt ? say('vote.closes', { time: relativeTime(game.closesAt) }) : say('vote.waiting'),
  );
}

/** The same for the strip. */
export function tallyCounts(say: Say, game: Game): string {
  const counts = tallyOf(game).map(({ play, votes }) => `${say(`way.${play}`)} ${votes}`);
  return say('vote.tally', { counts: counts.slice(0, SHOWN).join(', ') });
}

/** That, with the rule that holds a risky play back. */
export const tallyText = (say: Say, game: Game): string =>
  sentences(tallyCounts(say, game), tallyOf(game).some(({ isCarried }) => !isCarried) && say('vote.risky'));

/** Tells a member why their press was not played. */
export const beatenView = (say: Say, { mover, stopped, setup }: Game): View | undefined =>
  stopped
    ? undefined
    : note(
        mover
          ? say('vote.beaten', { who: userMention(mover) })
          : say(setup.vote ? 'vote.late' : 'vote.moved'),
      );
