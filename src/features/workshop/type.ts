import { z } from 'zod';
import type { Actor, Player, Tx } from '../../core/context.ts';
import type { GameType, Shown } from '../../core/games/game-type.ts';
import { type Game, storedUnder } from '../../core/games/record.ts';
import { Count, Id } from '../../core/shapes.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted } from '../../core/ui/format.ts';
import { literal } from '../../core/ui/names.ts';
import { control, homeControl, type Rows, type Where } from '../../core/ui/view.ts';
import type { Board } from '../../engine/board.ts';
import { moveOf } from '../../engine/moves.ts';
import { rewindControls } from '../gardens/index.ts';
import { beginOn, helpControl, loadGame, playOnControl, replayButton, show } from '../play/index.ts';
import { editorButton, sharedLevelButton } from './buttons.ts';
import { readLevel, replaceLevel } from './catalogue.ts';
import { isSameBoard, loadLevelDraft, saveLevelDraft } from './drafts.ts';
import { WORKSHOP } from './limits.ts';
import { visit } from './makers.ts';

const LevelPlay = z.object({ level: Id.optional(), par: Count.optional() });

/** With no level, it is its author's test of a draft. A name is looked up each time, so that it goes with its level. */
type LevelPlay = z.infer<typeof LevelPlay> & { readonly name?: string | undefined };

async function noteWin(tx: Tx, player: Player, { data, stage }: Game<LevelPlay>): Promise<void> {
  const won = stage.actions.flatMap((action) => moveOf(action) ?? []);
  if (!data.level) {
    const draft = await loadLevelDraft(tx, player);
    const isBest = won.length <= (draft.won?.length ?? WORKSHOP.turns);
    if (isBest && isSameBoard(draft.board, stage.start.board))
      await saveLevelDraft(tx, player, { ...draft, won });
    return;
  }
  const before = await readLevel(tx, player.scope, data.level);
  if (!before || before.author === player.id) return;
  const level = await visit(tx, player, before, { hasWon: true });
  // A par that the solver did not find can be beaten, which sets a new one.
  if (won.length < level.line.length + Number(level.firstOnPar === undefined))
    await replaceLevel(tx, level, { ...level, line: won, firstOnPar: player.id });
}

function playButtons(say: Translate, game: Game<LevelPlay>, where: Where): Rows {
  const { undo, restart } = rewindControls(say, game);
  const [{ level }, isWon] = [game.data, game.state.status === 'won'];
  const back = level
    ? control(say('button.level'), sharedLevelButton({ level, what: 'show' }))
    : control(say('button.editor'), editorButton({ what: 'show' }));
  const onward = level
    ? control(say('button.like'), sharedLevelButton({ level, what: 'like' }), 'good')
    : control(say('button.publish'), editorButton({ what: 'publish' }), 'good');
  return [
    isWon
      ? [onward, control(say('button.replay'), replayButton({ game: game.id })), homeControl(say, where)]
      : [undo, playOnControl(say, game)],
    [restart, back, helpControl(say, game)],
  ];
}

/** A level that a member has made. */
export const LEVEL_PLAY: GameType<LevelPlay> = {
  schema: storedUnder('made', LevelPlay),
  hasUndo: true,
  metric: 'workshop',
  about: ({ par }) => ({ par }),
  onLoad: async (tx, game) => ({
    ...game,
    data: { ...game.data, name: (await readLevel(tx, game.scope, game.data.level ?? ''))?.name },
  }),
  async onEnd(tx, game, player) {
    if (game.state.status === 'won') await noteWin(tx, player, game);
    return game;
  },
  name: (say) => say('workshop.name'),
  title: (say, { data: { level, name, par } }) =>
    dotted(
      `**${name ? literal(name) : say(level ? 'workshop.name' : 'workshop.test')}**`,
      par && say('title.par', { par }),
    ),
  footer: (say) => say('footer.level'),
  firstTip: (say, { data }) => say(data.level ? 'tip.puzzle' : 'tip.test'),
  lastTip(say, { game: { state, data } }) {
    if (state.status !== 'won') return say('tip.undo');
    return data.level
      ? undefined
      : say(state.turn > WORKSHOP.turns ? 'tip.too-long' : 'tip.tested', WORKSHOP);
  },
  playButtons,
};

/** Begins game `id` on a made board. */
export async function beginLevel(
  tx: Tx,
  actor: Actor,
  id: string,
  board: Board,
  data: LevelPlay,
): Promise<Shown> {
  const begun = await loadGame(tx, id);
  return begun ? show(tx, begun) : beginOn(tx, actor, board, { id, type: LEVEL_PLAY, data });
}
