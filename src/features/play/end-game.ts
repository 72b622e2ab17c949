// An admin's way to end a game.

import { userMention } from 'discord.js';
import { type Actor, type Context, type Tx, transact } from '../../core/context.ts';
import type { Endable } from '../../core/feature.ts';
import { type Game, getGame } from '../../core/games/record.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import type { FieldsOf } from '../../core/requests/button.ts';
import { type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { control } from '../../core/ui/view.ts';
import { adminEndButton } from './buttons.ts';
import { unfinishedIn } from './history.ts';
import { CHANNEL } from './records.ts';
import { readGame } from './saving.ts';
import { stopGame } from './settlement.ts';
import { RANKED } from './types.ts';

/** A member's unfinished games in the admin's server or, with no member, the channel's game. */
export async function endableGames(
  tx: Tx,
  say: Translate,
  admin: Actor,
  member: string | undefined,
): Promise<Endable | undefined> {
  const profile = member && (await loadProfile(tx, { id: member, scope: admin.scope }));
  const games: Game[] = [];
  for (const id of profile ? unfinishedIn(profile) : [(await tx.get(CHANNEL, admin.channel))?.game]) {
    const game = id && (await readGame(tx, id));
    if (game) games.push(game);
  }
  const controls = games.map(({ id, type, state }) =>
    control(
      say(type === RANKED ? 'button.end-ranked' : 'button.end-unranked', { mode: say(`mode.${state.mode}`) }),
      adminEndButton({ game: id }),
      'danger',
    ),
  );
  return games[0] && { question: say('admin.end-question', { who: userMention(games[0].owner) }), controls };
}

/** Ends a game of this server as if it were given up. Says whether it was still going. */
export const endGame = (context: Context, server: string, id: string): Promise<boolean> =>
  transact(context, async (tx) => (await getGame(tx, id))?.scope === server && stopGame(tx, id, 'admin'));

/** The confirmed ending. */
export const pressToEndGame = async (
  { context, actor, say }: RequestContext,
  { game }: FieldsOf<typeof adminEndButton>,
): Promise<Reply> =>
  update(say((await endGame(context, actor.scope, game)) ? 'admin.ended' : 'admin.was-over'));
