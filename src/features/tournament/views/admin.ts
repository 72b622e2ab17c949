import { userMention } from 'discord.js';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dotted, lines } from '../../../core/ui/format.ts';
import { type Menu, menu, picker } from '../../../core/ui/menus.ts';
import { oneLine } from '../../../core/ui/names.ts';
import {
  type Control,
  confirmation,
  control,
  rowsFrom,
  type Style,
  type View,
} from '../../../core/ui/view.ts';
import { adminTournamentButton, manageButton } from '../buttons.ts';
import { awardable, type Order } from '../managing.ts';
import type { Tournament } from '../records.ts';
import { isFinished, isUpcoming, seedOf } from '../tournament.ts';
import { entrantName, matchLine, roundName, titleOf } from './words.ts';

/** What an admin can do with a tournament as it stands. */
export function manageView(say: Translate, tournament: Tournament, news?: string): View {
  const { id, isPaused, entrants } = tournament;
  const offer = (what: Order['what'], style?: Style): Control =>
    control(say(`tournament-order.${what}`), adminTournamentButton({ id, what }), style);
  const isOn = !isFinished(tournament);
  return {
    text: lines(`### ${titleOf(tournament)}`, news ?? say('tournament.manage')),
    rows: rowsFrom<Control | Menu>([
      [entrants.length > 0 && picker(manageButton({ id }), say('tournament.pick'), 'members')],
      [
        isUpcoming(tournament) && offer('start', 'main'),
        isOn && offer(isPaused ? 'resume' : 'pause'),
        isOn && offer('cancel'),
      ],
    ]),
  };
}

/** What they can do about one member. */
export function entrantView(say: Translate, tournament: Tournament, member: string): View {
  const { id, matches, entrants } = tournament;
  const seed = seedOf(tournament, member);
  if (seed === undefined)
    return manageView(say, tournament, say('tournament.not-entered', { who: userMention(member) }));
  const results = awardable(tournament, seed).map((match) => {
    const opponent = matches[match]?.seeds?.find((one) => one !== seed);
    const label = dotted(roundName(say, tournament, match), oneLine(entrants[opponent ?? -1]?.name ?? ''));
    return { label, button: adminTournamentButton({ id, what: 'award', member, match }), isChosen: false };
  });
  const isIn = !isFinished(tournament) && entrants[seed]?.out !== 'removed';
  return {
    text: lines(
      `### ${titleOf(tournament)}`,
      say(results.length > 0 ? 'tournament.awardable' : 'tournament.none-awardable', {
        who: entrantName(say, tournament, seed),
      }),
    ),
    rows: rowsFrom<Control | Menu>([
      [results.length > 0 && menu('award', say('tournament-order.award'), results)],
      [
        isIn &&
          control(say('tournament-order.remove'), adminTournamentButton({ id, what: 'remove', member })),
        control(say('button.manage'), manageButton({ id })),
      ],
    ]),
  };
}

/** Asks before an order is carried out. */
export function orderQuestion(say: Translate, tournament: Tournament, order: Order): View {
  const match = tournament.matches[order.match ?? -1];
  const question = say(`tournament-ask.${order.what}`, { who: userMention(order.member ?? '') });
  const sure = control(
    say('button.sure'),
    adminTournamentButton({ ...order, id: tournament.id, sure: 'sure' }),
    'danger',
  );
  return confirmation(
    say,
    lines(`**${titleOf(tournament)}**`, match && matchLine(say, tournament, match), question),
    sure,
  );
}
