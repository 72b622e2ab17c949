// What a shared board says of the presses that have not been played.

import { userMention } from 'discord.js';
import { MOVES } from '../engine/moves.ts';
import type { Game } from '../games/model.ts';
import { tallyOf } from '../games/tally.ts';
import type { Say } from './catalogue.ts';
import { ARROWS, dotted, relativeTime, sentences } from './format.ts';
import { note, type View } from './view.ts';

/** As many as fit a line. */
const SHOWN = 3;

/** The tally, for the text above the board. */
export function tallyLine(say: Say, game: Game): string {
  const counts = tallyOf(game)
    .slice(0, SHOWN)
    .map(({ play, votes }) => {
      const move = MOVES.find((one) => one === play);
      return `${move ? ARROWS[move] : say(`way.${play}`)} ×${votes}`;
    });
  return dotted(
    say('vote.line', { counts: counts.join(' ') }),
    game.closesAt ? say('vote.closes', { time: relativeTime(game.closesAt) }) : say('vote.waiting'),
  );
}

/** The same for the strip, with the rule that holds a risky play back. */
export function tallyText(say: Say, game: Game): string {
  const tally = tallyOf(game).slice(0, SHOWN);
  const counts = tally.map(({ play, votes }) => `${say(`way.${play}`)} ${votes}`).join(', ');
  return sentences(
    say('vote.tally', { counts }),
    tally.some(({ isCarried }) => !isCarried) && say('vote.risky'),
  );
}

/** Tells a member why their press was not played. */
export const beatenView = (say: Say, { mover, stopped, setup }: Game): View | undefined =>
  stopped
    ? undefined
    : note(
        mover
          ? say('vote.beaten', { who: userMention(mover) })
          : say(setup.vote ? 'vote.late' : 'vote.moved'),
      );
