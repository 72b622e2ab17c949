import { unfinishedDuel } from '../src/games/duel/match.ts';
import { resumeGame, unfinishedGames } from '../src/games/play/resume.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { bringControl, resumeControl } from '../src/views/refusals.ts';
import { nameOfGame } from '../src/views/status.ts';
import { note } from '../src/views/view.ts';
import type { Call } from './call.ts';
import { bringDuel } from './duel.ts';
import { newBoard } from './game-reply.ts';
import { type Reply, refuse } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/tuft resume` posts the game that was pressed last, and offers any others. */
export const resume: Subcommand = subcommand({
  name: 'resume',
  async run(call) {
    const [latest, ...others] = await unfinishedGames(call.context, call.actor);
    const duel = await unfinishedDuel(call.context, call.actor);
    if (!latest) return duel ? bringDuel(call, duel) : refuse(call, { kind: 'nothing-to-resume' });
    const offers = others.map((game) => {
      const mode = nameOfGame(call.say, game);
      return resumeControl(
        game,
        game.stakes.kind !== 'unranked' ? mode : call.say('button.resume-unranked', { mode }),
      );
    });
    if (duel) offers.push(bringControl(call.say, duel));
    const aside = offers.length > 0 ? note(call.say('notice.also-resume'), ...offers) : undefined;
    return { ...newBoard(call, await resumeGame(call.context, call.actor, latest.id, !call.mayPost)), aside };
  },
});

/** "Resume it" and "Go on privately". */
export const pressToResume = async (call: Call, { game, audience }: ButtonOf<'resume'>): Promise<Reply> =>
  newBoard(call, await resumeGame(call.context, call.actor, game, audience === 'private' || !call.mayPost));
