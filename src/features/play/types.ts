// The two types of a game of one's own.

import { weekOf } from '../../core/calendar.ts';
import { DM } from '../../core/context.ts';
import { ownerOf } from '../../core/games/game.ts';
import type { GameType, Shown } from '../../core/games/game-type.ts';
import { type Game, storedUnder } from '../../core/games/record.ts';
import { changeProfile } from '../../core/people/profiles.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, sentences } from '../../core/ui/format.ts';
import { control, type Rows, type Where } from '../../core/ui/view.ts';
import { againButton } from './buttons.ts';
import { RUNS_A_WEEK } from './limits.ts';
import { isStandard, MODE } from './modes.ts';
import { Ranked, Unranked } from './records.ts';
import { newsOf, recordResult, recordScore } from './results.ts';
import { usualEndButtons } from './views/end-buttons.ts';

function fairness(say: Translate, { unproved, state, setup }: Game): string | false | undefined {
  if (unproved) return say('footer.unproved');
  return (MODE[state.mode].isFair || setup.fair) && !setup.given && say('footer.fair');
}

function endButtons(say: Translate, shown: Shown, where: Where): Rows {
  const { id, setup } = shown.game;
  const again = againButton({ game: id, mode: isStandard(setup) ? setup.mode : undefined });
  return usualEndButtons(say, shown, where, control(say('button.play-again'), again, 'main'));
}

/** A mode's own deal, played alone. */
export const RANKED: GameType<Ranked> = {
  schema: storedUnder('ranked', Ranked),
  about: ({ week }) => ({ week }),
  onTurn: recordScore,
  async onEnd(tx, game) {
    await recordResult(tx, game, game.state.status === 'won');
    const week = weekOf(tx.today.day);
    const hasMoved = !game.state.campaign && game.data.week !== week;
    const data = hasMoved ? { ...game.data, week, ranks: { all: game.data.ranks.all } } : game.data;
    return { ...game, data, news: await newsOf(tx, game, data) };
  },
  footer(say, { game, today }) {
    const isLate = game.state.campaign && game.data.week !== weekOf(today.day);
    const counts = game.scope === DM ? 'dm' : isLate ? 'late' : game.data.isExtra ? 'extra' : 'ranked';
    return dotted(say(`footer.${counts}`, { runs: RUNS_A_WEEK }), fairness(say, game));
  },
  cost(say, { game: { scope, state }, displaces }, what) {
    const result = say(state.campaign ? 'cost.score' : 'cost.loss');
    if (what === 'give-up') return result;
    return sentences(result, displaces ? say('cost.displaces') : scope !== DM && say('cost.unranked'));
  },
  endButtons,
};

/** Any other. */
export const UNRANKED: GameType<Unranked> = {
  schema: Unranked,
  async onEnd(tx, game) {
    // One that was voided is still in its ranked slot.
    await changeProfile(tx, ownerOf(game), ({ ranked, unranked }) => ({
      ranked: ranked.filter((entry) => entry.game !== game.id),
      unranked: unranked === game.id ? undefined : unranked,
    }));
    return game;
  },
  footer(say, { game }) {
    const { data, setup } = game;
    const why = (['barred', 'voided', 'hinted'] as const).find((flag) => data[flag]);
    if (why) return say(`footer.${why}`);
    return dotted(
      say(`footer.${setup.shared ? 'shared' : setup.given?.copied ? 'copy' : 'custom'}`),
      fairness(say, game),
    );
  },
  endButtons,
};

/** The same game, but one that counts for nothing. */
export const asUnranked = (game: Game, why: Unranked): Game => ({ ...game, type: UNRANKED, data: why });
