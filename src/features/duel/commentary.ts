// What has just happened in a duel, in words that can be both drawn and written.

import type { Translate } from '../../core/ui/catalogue.ts';
import { sentences } from '../../core/ui/format.ts';
import { outcomeOf } from './duel.ts';
import { HEDGE, justMarked } from './hedge.ts';
import { figureOf, score } from './names.ts';
import type { Duel, Ending } from './records.ts';
import { both, other, type Pair, type Result, roundResult, type Side, totalScores } from './rules.ts';

/** How a match ended, with the sides named by `nameOf`. */
export function endingOf(
  say: Translate,
  { why, winner }: { why: Ending; winner?: Side | undefined },
  nameOf: (side: Side) => string,
): string {
  if (winner === undefined) return say(why === 'played' ? 'duel-ending.drawn' : `duel-ending.${why}`);
  return say(`duel-ending.${why}`, { winner: nameOf(winner), loser: nameOf(other(winner)) });
}

/** Why a round ended, and who took it. */
export function reasonOf(say: Translate, { winner, mown }: Result, names: Pair<string>): string {
  const isSurvivor = winner !== undefined && mown?.[0] !== mown?.[1];
  if (isSurvivor)
    return sentences(
      say('duel-strip.mown', { who: names[other(winner)] }),
      say('duel-strip.taken', { who: names[winner] }),
    );
  if (!mown && winner !== undefined) return say('duel-strip.taken', { who: names[winner] });
  return sentences(
    mown && say(mown[0] ? 'duel-strip.both-mown' : 'duel-strip.both-lasted'),
    winner === undefined ? say('duel-strip.drawn') : say('duel-strip.outscored', { who: names[winner] }),
  );
}

/** What decided a match that was played out. */
function decider(say: Translate, duel: Duel, names: Pair<string>): string | undefined {
  const [by, last] = [outcomeOf(duel)?.by, duel.results.at(-1)];
  if (by === 'crashes') return say('duel-strip.total', { score: score(totalScores(duel.results)) });
  if (by === 'time') return say('duel-strip.quicker');
  return by && last && reasonOf(say, { ...last, mown: duel.round.mown }, names);
}

/** What a side's last step scored and sent or, if it did neither, where it went. */
function deedOfSide(say: Translate, { round }: Duel, side: Side, who: string): string | undefined {
  const { last } = round;
  const sent = justMarked(round).filter(({ isSent, target }) => isSent && target !== side).length;
  const wrecked = last?.scored?.[side] ?? 0;
  if (wrecked > 0) return say(sent > 0 ? 'duel-strip.sent' : 'duel-strip.wrecked', { who, wrecked, sent });
  return last?.blocked ? undefined : last && say(`deed.${last.moves[side]}`, { who });
}

/** What has just happened, with the sides under these names. */
export function detailOf(say: Translate, duel: Duel, names: Pair<string>): string {
  const { round, phase, players, results } = duel;
  if (phase.kind === 'over')
    return sentences(
      decider(say, duel, names),
      endingOf(say, phase, (side) => names[side]),
    );
  const result = roundResult(round);
  if (result) return reasonOf(say, result, names);

  const chosen = ([0, 1] as const).find((side) => players[side].choice);
  const waiting = chosen !== undefined && say('duel-strip.waiting', { who: names[other(chosen)] });
  if (round.last) {
    const opens = round.arrivals && round.turn === HEDGE.opensAt && say('duel-strip.hedge');
    const deeds = both((side) => deedOfSide(say, duel, side, names[side]));
    return sentences(round.last.blocked && say('duel-strip.blocked'), ...deeds, waiting || opens);
  }
  const before = results.at(-1);
  if (before)
    return sentences(
      reasonOf(say, before, names),
      waiting || say('duel-strip.next', { round: results.length + 1 }),
    );
  const isNamed = names.every((one, side) => one !== figureOf(say, side ? 1 : 0));
  return (
    waiting ||
    say(isNamed ? 'duel-strip.begin' : 'duel-strip.opening', { round: 1, tuft: names[0], sedge: names[1] })
  );
}
