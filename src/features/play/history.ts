// Each profile lists the games that name its member, so that they can be erased.

import type { Player, Tx } from '../../core/context.ts';
import { getGame, getGames, putGame } from '../../core/games/record.ts';
import { forgetMessage } from '../../core/live/messages.ts';
import { changeProfile, loadProfile } from '../../core/people/profiles.ts';
import type { Profile } from '../../core/people/records.ts';
import { releaseChannel } from './saving.ts';

const MAX_GAMES = 100;

/** Lists a game in a profile. On a full list the oldest game that nothing points to goes early. */
export async function addToHistory(tx: Tx, player: Player, id: string): Promise<void> {
  const profile = await loadProfile(tx, player);
  if (profile.games.includes(id)) return;
  const oldest = profile.games.length < MAX_GAMES ? undefined : await oldestSpare(tx, player, profile);
  if (oldest) await withdraw(tx, player.id, oldest);
  await changeProfile(tx, player, ({ games }) => ({ games: [...games.filter((old) => old !== oldest), id] }));
}

async function oldestSpare(tx: Tx, player: Player, profile: Profile): Promise<string | undefined> {
  const needed: (string | undefined)[] = unfinishedIn(profile);
  for (const feature of tx.context.registry.features)
    needed.push(...((await feature.gamesInUse?.(tx, player)) ?? []));
  return profile.games.find((id) => !needed.includes(id));
}

/** The ids of a profile's unfinished games. */
export const unfinishedIn = ({ ranked, unranked }: Profile): string[] => [
  ...ranked.map(({ game }) => game),
  ...(unranked ? [unranked] : []),
];

/** Deletes a member's own game, or takes their name out of someone else's. */
async function withdraw(tx: Tx, member: string, id: string): Promise<void> {
  const game = await getGame(tx, id);
  if (game?.owner === member) {
    await releaseChannel(tx, game);
    await game.type.onErase?.(tx, game);
    tx.delete(tx.context.registry.games, id);
    forgetMessage(tx, { kind: 'game', id });
  } else if (game) {
    const ballots = game.ballots?.filter((ballot) => ballot.member !== member);
    putGame(tx, { ...game, ballots, mover: game.mover === member ? undefined : game.mover });
  }
}

/** Does so for every game of a profile that has been erased. */
export async function withdrawFromGames(tx: Tx, { id }: Player, { games }: Profile): Promise<void> {
  for (const game of await getGames(tx, games)) await withdraw(tx, id, game.id);
}

/** A member's games in one scope. Of those that they only steered in, no more is told than that. */
export async function gamesInDossier(tx: Tx, player: Player): Promise<object> {
  const games = await getGames(tx, (await loadProfile(tx, player)).games);
  return {
    games: games.map(({ type: _, ballots: __, mover: ___, ...game }) =>
      game.owner === player.id ? game : { id: game.id, steered: true },
    ),
  };
}
