import { resumeGame, unfinishedGames } from '../src/games/resume.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { resumeControl } from '../src/views/refusals.ts';
import { note } from '../src/views/view.ts';
import { MODE_NAMES } from '../src/views/words.ts';
import { type Call, newBoard, type Reply, refuse } from './call.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** `/daleks resume` posts the game that was pressed last, and offers any others. */
export const resume: Subcommand = subcommand({
  name: 'resume',
  description: 'Bring your unfinished game back, here',
  async run({ context, actor }) {
    const [latest, ...others] = await unfinishedGames(context, actor);
    if (!latest) return refuse({ kind: 'nothing-to-resume' });
    const offers = others.map((game) =>
      resumeControl(game, MODE_NAMES[game.state.mode] + (game.ranked || game.daily ? '' : ' (unranked)')),
    );
    const aside = offers.length > 0 ? note('You can also resume:', ...offers) : undefined;
    return { ...newBoard(await resumeGame(context, actor, latest.id, false)), aside };
  },
});

/** "Resume it" and "Go on privately". */
export const pressToResume = async (
  { context, actor }: Call,
  { game, audience }: ButtonOf<'resume'>,
): Promise<Reply> => newBoard(await resumeGame(context, actor, game, audience === 'private'));
