// A duel's one message, from its invitation to its result.

import { subtext, userMention } from 'discord.js';
import type { ButtonId, FieldsOf } from '../../core/requests/button.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines, relativeTime, sentences } from '../../core/ui/format.ts';
import { literal } from '../../core/ui/names.ts';
import {
  arrow,
  type Control,
  challengeControl,
  confirmation,
  control,
  homeControl,
  inRows,
  note,
  rowsFrom,
  type View,
  type Where,
} from '../../core/ui/view.ts';
import { MOVES } from '../../engine/moves.ts';
import type { ThemeName } from '../../render/scene.ts';
import { leaderboardButton } from '../leaderboards/index.ts';
import { duelButton, duelReviewButton, duelRoundButton, duelStepButton } from './buttons.ts';
import { detailOf, endingOf, reasonOf } from './commentary.ts';
import { type DuelShown, hasBegun, isContested, isRated } from './duel.ts';
import { HEDGE } from './hedge.ts';
import { CLOCKS, DUEL_MS, RATED_A_WEEK } from './limits.ts';
import { figureOf, nameOf } from './names.ts';
import type { Duel } from './records.ts';
import { both, MAX_TURNS, openMoves, type Pair, ROUNDS, roundResult, roundsWon, type Side } from './rules.ts';
import { duelScene, roundNumber, spokenSide } from './scene.ts';

const MARKS: Pair<string> = ['🟢', '🔷'];

const to = ({ id }: Duel, what: FieldsOf<typeof duelButton>['what']): ButtonId =>
  duelButton({ duel: id, what });

/** The message of a duel. */
export function duelView(say: Translate, shown: DuelShown, where: Where): View {
  const { duel, themes } = shown;
  if (!hasBegun(duel)) return invitationView(say, duel);
  const { phase } = duel;
  const names = both((side) => nameOf(say, duel, side));
  const blind = ([0, 1] as const).filter((side) => themes[side] === 'text' && !(side === 1 && duel.bot));
  const sighted = themes.filter((theme) => theme !== 'text');
  // One player's need for contrast comes before the other's taste.
  const theme = sighted.includes('contrast') ? 'contrast' : sighted[0];
  const scene = duelScene(say, duel, theme ?? 'text');
  return {
    text: lines(
      dotted(`**${say('duel.name')}**`, headingOf(say, duel)),
      ...both((side) => playerLine(say, duel, side)),
      ...duel.results.map((result, index) => subtext(`${index + 1}\\. ${reasonOf(say, result, names)}`)),
      subtext(dotted(worthOf(say, duel), duel.event && `🏆 ${literal(duel.event.title)}`)),
      blind.length > 0 && detailOf(say, duel, names),
      ...blind.map((side) => spokenSide(say, duel, side)),
    ),
    picture: theme && { scene },
    caption: phase.kind === 'over' ? undefined : captionOf(say, duel),
    rows:
      phase.kind === 'over'
        ? afterDuel(say, duel, where)
        : duelControls(say, duel, blind.length > 0 ? 'text' : themes[0]),
    rowsFirst: phase.kind === 'over',
  };
}

function headingOf(say: Translate, duel: Duel): string {
  const [{ phase }, round, result] = [duel, roundNumber(duel), roundResult(duel.round)];
  if (phase.kind === 'over') return endingOf(say, phase, (side) => nameOf(say, duel, side));
  if (!result) return say('duel.round', { round, rounds: ROUNDS.toWin });
  return result.winner === undefined
    ? say('duel.round-drawn', { round })
    : say('duel.round-to', { round, who: nameOf(say, duel, result.winner) });
}

function invitationView(say: Translate, duel: Duel): View {
  const {
    phase,
    players: [, guest],
    deadline,
  } = duel;
  const host = nameOf(say, duel, 0);
  if (phase.kind === 'over') return note(subtext(say(`duel-ending.${phase.why}`, { host })));
  return {
    text: lines(
      guest.id
        ? say('duel.invites', { host, guest: userMention(guest.id) })
        : say('duel.invites-anyone', { host }),
      say('duel.pitch', { rounds: ROUNDS.toWin, clock: clockText(say, duel.stepMs) }),
      subtext(dotted(worthOf(say, duel), say('duel.expires', { time: relativeTime(deadline) }))),
    ),
    notifies: guest.id ? [guest.id] : undefined,
    rows: [
      [
        control(say('button.accept'), to(duel, 'accept'), 'good'),
        ...(guest.id ? [control(say('button.decline'), to(duel, 'decline'))] : []),
        control(say('button.withdraw'), to(duel, 'withdraw')),
      ],
    ],
  };
}

function playerLine(say: Translate, duel: Duel, side: Side): string {
  const { id, choice, rating } = duel.players[side];
  const isChoosing = duel.phase.kind === 'playing' && id && !roundResult(duel.round);
  return dotted(
    `${MARKS[side]} ${figureOf(say, side)}: ${nameOf(say, duel, side)}`,
    duel.results.length > 0 && say('duel.rounds', { rounds: roundsWon(duel.results)[side] }),
    isChoosing && (choice ? `✅ ${say('duel.chosen')}` : say('duel.choosing')),
    rating && `${rating.from} → **${rating.to}**`,
  );
}

/** How long a step may take, in words. */
export const clockText = (say: Translate, stepMs: number = DUEL_MS.step): string =>
  say(`choice.${stepMs === CLOCKS.fast ? 'fast' : 'slow'}`);

function worthOf(say: Translate, duel: Duel): string {
  const { phase, isUnpaid, players } = duel;
  if (isUnpaid) return say('duel.unpaid', { times: RATED_A_WEEK });
  const counts = phase.kind === 'over' ? players.some(({ rating }) => rating) : isRated(duel);
  return say(counts ? 'duel.rated' : 'duel.unrated');
}

/** What must be in sight with the pad: the clock and, at a newcomer's first step, the game in two lines. */
function captionOf(say: Translate, { bot, deadline, round, players, turn }: Duel): string {
  const time = relativeTime(deadline);
  const isFirst = turn === 1 && round.arrivals && players.some(({ isNew }) => isNew);
  return lines(
    isFirst && lines(subtext(say('duel-first.mowers')), subtext(say('duel-first.hedge'))),
    roundResult(round)
      ? subtext(say('duel.next-round', { time }))
      : !bot && subtext(`⏱️ **${say('duel.clock', { time })}**`),
  );
}

/** Two members share the pad, so it offers what either of them may do. */
function duelControls(say: Translate, duel: Duel, theme: ThemeName): Control[][] {
  const { id, turn, round, bot } = duel;
  const isBetween = roundResult(round) !== undefined;
  const open = isBetween ? [] : [...openMoves(round, 0), ...(bot ? [] : openMoves(round, 1))];
  const pad = MOVES.map((move) =>
    arrow(say, theme, move, duelStepButton({ duel: id, turn, move }), 'plain', open.includes(move)),
  );
  return [
    ...inRows(pad, 3),
    [
      control(
        say('button.next-round'),
        duelRoundButton({ duel: id, turn }),
        isBetween ? 'good' : 'plain',
        isBetween,
      ),
      control(say('button.resign'), to(duel, 'ask-resign')),
      control(say('button.help'), to(duel, 'help')),
    ],
  ];
}

const afterDuel = (say: Translate, duel: Duel, where: Where): Control[][] =>
  rowsFrom([
    [
      control(say('button.review'), duelReviewButton({ duel: duel.id })),
      control(say('button.replay'), to(duel, 'replay')),
      where.abilities.hasLeaderboards && control(say('button.leaderboard'), leaderboardButton('duel', 'all')),
    ],
    duel.event
      ? [control(say('button.event'), duel.event.button, 'main')]
      : [
          challengeControl(say, where),
          control(say('button.rematch'), to(duel, 'rematch'), 'main'),
          homeControl(say, where),
        ],
  ]);

/** Asks before a duel is given up. */
export const resignView = (say: Translate, duel: Duel): View =>
  confirmation(
    say,
    sentences(say('duel.resign'), isRated(duel) && say(isContested(duel) ? 'cost.loss' : 'duel.resign-free')),
    control(say('button.resign-sure'), to(duel, 'resign'), 'danger'),
  );

/** The rules of a duel. */
export const duelHelpView = (say: Translate, side: Side | undefined): View =>
  note(
    lines(
      side !== undefined && say('duel-help.you', { who: `${MARKS[side]} **${figureOf(say, side)}**` }),
      say('duel-help.steps'),
      say('duel-help.mowers'),
      say('duel-help.hedge', HEDGE),
      say('duel-help.marks', HEDGE),
      say('duel-help.rounds', { ...ROUNDS, turns: MAX_TURNS }),
      say('duel-help.clock', { times: RATED_A_WEEK }),
    ),
  );
