import { subtext } from 'discord.js';
import type { Translate } from '../../core/ui/catalogue.ts';
import { lines } from '../../core/ui/format.ts';
import { filmOf } from '../../core/ui/scene.ts';
import { control, inRows, note, type View } from '../../core/ui/view.ts';
import { MAX_FRAMES, type Scene, type ThemeName } from '../../render/scene.ts';
import { duelReviewButton } from './buttons.ts';
import { endingOf, reasonOf } from './commentary.ts';
import { drawnNames, nameOf } from './names.ts';
import type { Duel } from './records.ts';
import { positionsOf, type RoundReview, STEPS_BACK } from './review.ts';
import { both, destinationOf, other, type Pair, roundResult } from './rules.ts';
import { duelScene, roundNumber, spokenSide } from './scene.ts';

/** Each round's lawns as the duel showed them, with the last as it shows now. */
function scenesOf(say: Translate, duel: Duel, theme: ThemeName): Scene[] {
  const { history = [], results, round } = duel;
  const skipped = roundNumber(duel) - history.length - (round.turn === 0 ? 1 : 0);
  const players = both((side) => ({ ...duel.players[side], choice: undefined }));
  const moments = history.flatMap((played, index) =>
    positionsOf(played).map(
      (position): Duel => ({
        ...duel,
        players,
        phase: { kind: 'playing' },
        round: position,
        results: results.slice(0, skipped + index + (roundResult(position) ? 1 : 0)),
      }),
    ),
  );
  return [...moments.slice(0, round.turn === 0 ? undefined : -1), duel].map((moment) =>
    duelScene(say, moment, theme),
  );
}

/** The duel as a GIF. */
export function duelReplayView(say: Translate, duel: Duel, theme: ThemeName): View {
  const scenes = scenesOf(say, duel, theme);
  const turns = (duel.history ?? []).reduce((sum, { moves }) => sum + moves.length, 0);
  return {
    text: say(scenes.length > MAX_FRAMES ? 'replay.end' : 'replay.whole', { mode: say('duel.name'), turns }),
    picture: filmOf(scenes),
  };
}

function verdictOf(say: Translate, { result, slip }: RoundReview, names: Pair<string>): string {
  if (result.winner === undefined || !result.mown?.[other(result.winner)])
    return reasonOf(say, result, names);
  const who = names[other(result.winner)];
  if (!slip) return say('duel-review.no-way', { who, steps: STEPS_BACK });
  return say('duel-review.slip', {
    who,
    step: slip.before.turn + 1,
    played: say(`way.${slip.played}`),
    better: say(`way.${slip.better}`),
  });
}

/** Where each round was lost, with the lawn of one of them: the one that is `asked` for, or else the last. */
export function duelReviewView(
  say: Translate,
  duel: Duel,
  reviews: readonly RoundReview[],
  asked: number | undefined,
  theme: ThemeName,
): View {
  const names = both((side) => nameOf(say, duel, side));
  const text = lines(
    `### ${say('duel-review.heading')}`,
    ...reviews.map(
      (one) => `**${say('duel-review.round', { round: one.number })}:** ${verdictOf(say, one, names)}`,
    ),
    duel.phase.kind === 'over' &&
      duel.phase.why !== 'played' &&
      endingOf(say, duel.phase, (side) => names[side]),
    reviews.some(({ slip }) => slip) && subtext(say('duel-review.hindsight')),
  );
  const drawable = reviews.filter(({ slip }) => slip);
  const shown = drawable.find(({ number }) => number === asked) ?? drawable.at(-1);
  if (!shown?.slip || shown.result.winner === undefined) return note(text);

  const [{ before, played, better }, loser] = [shown.slip, other(shown.result.winner)];
  const moment: Duel = {
    ...duel,
    phase: { kind: 'playing' },
    round: before,
    results: duel.results.slice(0, shown.number - 1),
  };
  const buttons = drawable.map(({ number: round }) =>
    control(
      say('duel-review.round', { round }),
      duelReviewButton({ duel: duel.id, round }),
      'plain',
      round !== shown.number,
    ),
  );
  const rows = buttons.length > 1 ? inRows(buttons, 3) : [];
  if (theme === 'text') return { text: lines(text, spokenSide(say, moment, loser)), rows };
  const scene = {
    ...duelScene(say, moment, theme),
    advice: destinationOf(before, loser, better),
    mistake: destinationOf(before, loser, played),
    message: say('duel-review.round', { round: shown.number }),
    detail: verdictOf(say, shown, drawnNames(say, duel)),
  };
  return { text, picture: { scene }, rows };
}
