// A duel's one message, from its invitation to its result.

import { subtext, userMention } from 'discord.js';
import type { ButtonId, FieldsOf } from '../../core/requests/button.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines, relativeTime, sentences } from '../../core/ui/format.ts';
import { nameAmong } from '../../core/ui/names.ts';
import {
  arrow,
  type Control,
  challengeControl,
  confirmation,
  control,
  inRows,
  note,
  rowsFrom,
  type View,
  type Where,
} from '../../core/ui/view.ts';
import { MOVES } from '../../engine/moves.ts';
import type { ThemeName } from '../../render/scene.ts';
import { leaderboardButton } from '../leaderboards/index.ts';
import { duelButton, duelRoundButton, duelStepButton } from './buttons.ts';
import { type DuelShown, hasBegun, isRated } from './duel.ts';
import { DUEL_MS, RATED_A_WEEK } from './limits.ts';
import type { Duel } from './records.ts';
import { both, MAX_TURNS, openMoves, type Pair, ROUNDS, roundResult, roundsWon, type Side } from './rules.ts';
import { detailOf, duelScene, endingOf, figureOf, roundNumber, spokenSide } from './scene.ts';

const MARKS: Pair<string> = ['🟢', '🔷'];

const to = ({ id }: Duel, what: FieldsOf<typeof duelButton>['what']): ButtonId =>
  duelButton({ duel: id, what });

function nameOf(say: Translate, { players, bot }: Duel, side: Side): string {
  const { id, name } = players[side];
  const everyone = players.map((player) => ({ member: player.id ?? '', name: player.name }));
  return id
    ? nameAmong({ member: id, name }, everyone)
    : say(bot && side === 1 ? `duel.${bot}` : 'duel.forgotten');
}

/** The message of a duel. */
export function duelView(say: Translate, shown: DuelShown, where: Where): View {
  const { duel, themes } = shown;
  if (!hasBegun(duel)) return invitationView(say, duel);
  const { phase } = duel;
  const blind = ([0, 1] as const).filter((side) => themes[side] === 'text' && !(side === 1 && duel.bot));
  const sighted = themes.filter((theme) => theme !== 'text');
  // One player's need for contrast comes before the other's taste.
  const theme = sighted.includes('contrast') ? 'contrast' : sighted[0];
  const scene = duelScene(say, shown, theme ?? 'text');
  return {
    text: lines(
      dotted(`**${say('duel.name')}**`, headingOf(say, duel)),
      ...both((side) => playerLine(say, duel, side)),
      subtext(footerOf(say, duel)),
      blind.length > 0 &&
        detailOf(
          say,
          duel,
          both((side) => nameOf(say, duel, side)),
        ),
      ...blind.map((side) => spokenSide(say, duel, side)),
    ),
    picture: theme && { scene },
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
      say('duel.pitch', { rounds: ROUNDS.toWin, minutes: DUEL_MS.step / 60_000 }),
      subtext(dotted(worthOf(say, duel), say('duel.expires', { time: relativeTime(deadline) }))),
    ),
    notifies: guest.id ? [guest.id] : undefined,
    rows: [
      [
        control(say('button.accept'), to(duel, 'accept'), 'good'),
        control(say(guest.id ? 'button.decline' : 'button.withdraw'), to(duel, 'decline')),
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

function worthOf(say: Translate, duel: Duel): string {
  if (duel.isUnpaid) return say('duel.unpaid', { times: RATED_A_WEEK });
  const isCalledOff = duel.phase.kind === 'over' && duel.phase.why === 'abandoned';
  return say(isRated(duel) && !isCalledOff ? 'duel.rated' : 'duel.unrated');
}

function footerOf(say: Translate, duel: Duel): string {
  const { phase, bot, deadline, round, players, isInterrupted } = duel;
  const canBeForfeited = !isInterrupted && players.every(({ hasChosenOnce }) => hasChosenOnce);
  const clock =
    phase.kind === 'playing' &&
    !bot &&
    say(roundResult(round) ? 'duel.between' : canBeForfeited ? 'duel.forfeit' : 'duel.called-off', {
      time: relativeTime(deadline),
    });
  return dotted(worthOf(say, duel), clock);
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
      where.abilities.hasLeaderboards && control(say('button.leaderboard'), leaderboardButton('duel', 'all')),
      challengeControl(say, where),
    ],
    [control(say('button.rematch'), to(duel, 'rematch'), 'main')],
  ]);

/** Asks before a duel is given up. */
export const resignView = (say: Translate, duel: Duel): View =>
  confirmation(
    say,
    sentences(
      say('duel.resign'),
      isRated(duel) &&
        say(duel.players.every(({ hasChosenOnce }) => hasChosenOnce) ? 'cost.loss' : 'duel.resign-free'),
    ),
    control(say('button.resign-sure'), to(duel, 'resign'), 'danger'),
  );

/** The rules of a duel. */
export const duelHelpView = (say: Translate, side: Side | undefined): View =>
  note(
    lines(
      side !== undefined && say('duel-help.you', { who: `${MARKS[side]} **${figureOf(say, side)}**` }),
      say('duel-help.steps'),
      say('duel-help.mowers'),
      say('duel-help.rounds', { ...ROUNDS, turns: MAX_TURNS }),
      say('duel-help.clock', { minutes: DUEL_MS.step / 60_000, times: RATED_A_WEEK }),
    ),
  );
