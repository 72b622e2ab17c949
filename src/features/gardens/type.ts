import { z } from 'zod';
import { isOver } from '../../core/games/game.ts';
import type { GameType } from '../../core/games/game-type.ts';
import { type Game, storedUnder } from '../../core/games/record.ts';
import { Count, Id } from '../../core/shapes.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, sentences } from '../../core/ui/format.ts';
import { deedOf, storyOf } from '../../core/ui/story.ts';
import { type Control, control, homeControl, type Rows, type Style, type Where } from '../../core/ui/view.ts';
import { flowersFor, GARDENS, LAST_LESSON } from '../../engine/gardens.ts';
import { RULES } from '../../engine/modes.ts';
import { runToEnd, solve } from '../../engine/solver.ts';
import type { State } from '../../engine/state.ts';
import { helpControl, PLAY_CLASSIC, playOnControl, pressOn, remixOf, replayButton } from '../play/index.ts';
import { levelButton, mapButton, rewindButton } from './buttons.ts';
import { recordLevel } from './flowers.ts';

const LevelTry = z.object({ id: Id, garden: z.enum(GARDENS), par: Count });
type LevelTry = z.infer<typeof LevelTry>;

/** A lesson's directions are for its first step. Then its idea stays, while it can be won. Its board is small enough to search at once. */
function lesson(say: Translate, { board, mode }: State, { id }: LevelTry): string {
  const { kind } = runToEnd(solve(board, RULES[mode], { goal: 'any', budget: 300 }));
  return say(kind === 'none' ? 'tip.astray' : `idea.${id}`);
}

/** Undo and Restart, for any type of game that has them. */
export function rewindControls(say: Translate, game: Game): Record<'undo' | 'restart', Control> {
  const rewind = (label: string, to: 'back' | 'start', style?: Style): Control =>
    control(
      say(label),
      rewindButton({ ...pressOn(game), to }),
      style,
      game.state.turn > 0 || (to === 'back' && !!game.restarted),
    );
  return {
    undo: rewind('button.undo', 'back', isOver(game) ? 'main' : 'plain'),
    restart: rewind('button.restart', 'start'),
  };
}

function playButtons(say: Translate, game: Game<LevelTry>, where: Where): Rows {
  const isWon = game.state.status === 'won';
  const { undo, restart } = rewindControls(say, game);
  const onward =
    game.data.id === LAST_LESSON
      ? [control(say('button.play-classic'), PLAY_CLASSIC, 'main')]
      : [control(say('button.replay'), replayButton({ game: game.id })), homeControl(say, where)];
  return [
    isWon
      ? [control(say('button.next-level'), levelButton(), 'good'), ...onward]
      : [undo, playOnControl(say, game)],
    [
      restart,
      control(say('button.map'), mapButton({ garden: game.data.garden })),
      (isWon && remixOf(say, game, where)) || helpControl(say, game),
    ],
  ];
}

/** A level of the gardens. */
export const LEVEL: GameType<LevelTry> = {
  schema: storedUnder('level', LevelTry),
  travels: true,
  hasUndo: true,
  about: ({ par, garden }) => ({ par, garden }),
  onEnd: async (tx, game, player) =>
    game.state.status === 'won'
      ? { ...game, news: await recordLevel(tx, player, game.data.id, game.state.turn) }
      : game,
  title: (say, { data: { garden, id, par } }) =>
    dotted(`**${say(`garden.${garden}`)}**`, say(`level.${id}`), say('title.par', { par })),
  footer: (say) => say('footer.level'),
  firstTip: (say, { data: { garden, id } }) => say(`tip.${garden === 'lessons' ? id : garden}`),
  turnTip(say, { state, data }, report) {
    if (data.garden === 'lessons') return lesson(say, state, data);
    // The story of mud is its rule over again.
    return sentences((report.incident === 'mud' ? deedOf : storyOf)(say, report), say(`tip.${data.garden}`));
  },
  lastTip(say, { game: { state, news, data } }) {
    if (state.status !== 'won') return say('tip.undo');
    if (data.id === LAST_LESSON) return say('tip.to-classic');
    const flowers = say('tip.flowers', { flowers: flowersFor(data.par, state.turn), par: data.par });
    return sentences(flowers, news?.opened && say('news.opened', { garden: say(`garden.${news.opened}`) }));
  },
  playButtons,
};
