import { userMention } from 'discord.js';
import { transact } from '../../core/context.ts';
import type { Game } from '../../core/games/record.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { throttled } from '../../core/requests/guards.ts';
import { choiceOption, flagOption } from '../../core/requests/options.ts';
import { ephemeral, forEveryone, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines } from '../../core/ui/format.ts';
import { sceneOf } from '../../core/ui/scene.ts';
import { ideaTip } from '../../core/ui/story.ts';
import { control, note, type View } from '../../core/ui/view.ts';
import { NEAR_PAR } from '../../engine/gardens.ts';
import { IDEAS } from '../../engine/ideas.ts';
import { showRules } from '../help/index.ts';
import { newBoard } from '../play/index.ts';
import { pastPuzzleButton, puzzleButton, puzzleHelpButton } from './buttons.ts';
import { finishedPuzzle, openPuzzle, practisePuzzle } from './dealing.ts';
import { ratingOfBits } from './rating.ts';
import type { PuzzleTry } from './records.ts';

/** A puzzle that is open comes first, whatever theme is asked for. */
const nextPuzzle = (request: RequestContext, asked: FieldsOf<typeof puzzleButton>): Promise<Reply> =>
  throttled(request, async () => {
    const outcome = await openPuzzle(request.context, request.actor, request.id, asked);
    const isOld = outcome.kind === 'shown' && outcome.game.id !== request.id;
    const remark = outcome.followsExpired ? 'expired' : isOld && asked.idea && 'finish-first';
    return {
      ...newBoard(request, outcome, 'in-place'),
      followUp: remark ? note(request.say(`puzzle.${remark}`)) : undefined,
    };
  });

/** `/tuft puzzle` */
export const puzzleCommand: Subcommand = subcommand({
  name: 'puzzle',
  options: { theme: choiceOption(IDEAS), streak: flagOption },
  run: (request, { theme, streak }) =>
    nextPuzzle(request, { purpose: streak ? 'streak' : 'rated', idea: theme }),
});

/** The puzzle as it was dealt, with nothing of its answer. */
function postedView(say: Translate, { id, stage, data }: Game<PuzzleTry>, who: string): View {
  const { idea, par, bits } = data;
  return {
    text: lines(
      dotted(
        `**${say('title.puzzle')}**`,
        say(`choice.${idea}`),
        say('title.par', { par }),
        String(ratingOfBits(bits)),
      ),
      say('puzzle.posted', { who }),
    ),
    picture: {
      scene: { ...sceneOf(say, stage.start, undefined, 'illustrated'), detail: ideaTip(say, idea) },
    },
    rows: [[control(say('button.play'), pastPuzzleButton({ game: id, what: 'try' }), 'main')]],
  };
}

async function postPuzzle(request: RequestContext, game: string): Promise<Reply> {
  const { context, actor, abilities } = request;
  if (!abilities.hasCompany) return ephemeral(request.say('refusal.no-company'));
  const found = await transact(context, (tx) => finishedPuzzle(tx, actor, game));
  if ('kind' in found) return refuse(request, found);
  return forEveryone(request, 'post', (say) => postedView(say, found, userMention(actor.id)));
}

/** The puzzles' buttons. */
export const PUZZLE_BUTTONS: readonly ButtonHandler[] = [
  puzzleButton.handle(nextPuzzle),
  puzzleHelpButton.handle((request) =>
    showRules(request, 'gardens', request.say('puzzle.help', { near: NEAR_PAR })),
  ),
  pastPuzzleButton.handle((request, { game, what }) =>
    throttled(request, async () =>
      what === 'post'
        ? postPuzzle(request, game)
        : newBoard(
            request,
            await practisePuzzle(request.context, request.actor, request.id, game),
            'in-place',
          ),
    ),
  ),
];
