// What a shared board says of the presses that have not been played.

import { userMention } from 'discord.js';
import type { Game } from '../../../core/games/record.ts';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dotted, relativeTime, sentences, signOf } from '../../../core/ui/format.ts';
import { note, type View } from '../../../core/ui/view.ts';
import { countVotes } from '../votes.ts';

/** As many as fit a line. */
const SHOWN = 3;

/** The votes, for the text above the board. */
export function votesLine(say: Translate, game: Game): string {
  const counts = countVotes(game)
    .slice(0, SHOWN)
    .map(({ play, votes }) => `${signOf(say, play)} ×${votes}`);
  return dotted(
    say('vote.line', { counts: counts.join(' ') }),
    game.closesAt ? say('vote.closes', { time: relativeTime(game.closesAt) }) : say('vote.waiting'),
  );
}

/** The same for the strip. */
export function voteCounts(say: Translate, game: Game): string {
  const counts = countVotes(game).map(({ play, votes }) => `${say(`way.${play}`)} ${votes}`);
  return say('vote.tally', { counts: counts.slice(0, SHOWN).join(', ') });
}

/** That, with the rule that holds a risky play back. */
export const votesText = (say: Translate, game: Game): string =>
  sentences(voteCounts(say, game), countVotes(game).some(({ isCarried }) => !isCarried) && say('vote.risky'));

/** Tells a member why their press was not played. */
export const beatenView = (say: Translate, { mover, stopped, setup }: Game): View | undefined =>
  stopped
    ? undefined
    : note(
        mover
          ? say('vote.beaten', { who: userMention(mover) })
          : say(setup.vote ? 'vote.late' : 'vote.moved'),
      );
