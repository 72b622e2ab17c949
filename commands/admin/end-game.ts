import { endChallenge } from '../../src/games/challenge/challenge.ts';
import { endGame, gamesToEnd } from '../../src/games/people/moderation.ts';
import { endGameView } from '../../src/views/admin.ts';
import type { ButtonOf } from '../../src/views/button-id.ts';
import type { Call } from '../call.ts';
import { member } from '../options.ts';
import { type Reply, update, whisper } from '../reply.ts';
import { type Subcommand, subcommand } from '../subcommand.ts';

/** `/tuft-admin end-game` */
export const endGameCommand: Subcommand = subcommand({
  name: 'end-game',
  options: { member },
  run: async ({ context, actor, say }, { member }) =>
    whisper(endGameView(say, await gamesToEnd(context, actor, member), member)),
});

/** The confirmed ending. */
export const pressToEndGame = async (
  { context, actor, say }: Call,
  { game }: ButtonOf<'admin-end'>,
): Promise<Reply> =>
  update(say((await endGame(context, actor.place, game)) ? 'admin.ended' : 'admin.was-over'));

/** The same for a challenge. */
export const pressToEndChallenge = async (
  { context, actor, say }: Call,
  { challenge }: ButtonOf<'admin-end-challenge'>,
): Promise<Reply> =>
  update(say((await endChallenge(context, actor, challenge)) ? 'admin.challenge-ended' : 'admin.was-over'));
