import type { Tx } from '../../core/context.ts';
import { ownerOf } from '../../core/games/game.ts';
import type { GameType, Shown } from '../../core/games/game-type.ts';
import { type Game, storedUnder } from '../../core/games/record.ts';
import { runInSlices } from '../../core/slices.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, sentences } from '../../core/ui/format.ts';
import { sceneOf, targetOf } from '../../core/ui/scene.ts';
import { ideaTip, storyOf } from '../../core/ui/story.ts';
import { control, homeControl, type Rows, type Where } from '../../core/ui/view.ts';
import { NEAR_PAR } from '../../engine/gardens.ts';
import { RULES } from '../../engine/modes.ts';
import type { Move } from '../../engine/moves.ts';
import { solve } from '../../engine/solver.ts';
import type { State } from '../../engine/state.ts';
import { replay } from '../../engine/step.ts';
import { askControl, remixControl } from '../play/index.ts';
import { pastPuzzleButton, puzzleButton, puzzleHelpButton } from './buttons.ts';
import { settlePuzzle } from './puzzler.ts';
import { ratingOfBits, SCORES } from './rating.ts';
import { PuzzleTry } from './records.ts';

/** A puzzle is dealt only if all that it reaches is far less than this. */
const BUDGET = 20_000;

/** The shortest win that is still in time. */
async function winFrom({ board, turn }: State, par: number): Promise<readonly Move[] | undefined> {
  const within = par + NEAR_PAR - turn;
  const verdict =
    within > 0
      ? await runInSlices(solve(board, RULES.gardens, { goal: 'shortest', budget: BUDGET, within }))
      : undefined;
  return verdict?.kind === 'win' ? verdict.line : undefined;
}

const statesOf = ({ stage: { start, actions } }: Game): State[] => [
  start,
  ...replay(start, actions).map(({ state }) => state),
];

/** The last position from which a game could be solved. */
async function lastChance(game: Game<PuzzleTry>): Promise<PuzzleTry['kept']> {
  for (const state of statesOf(game).reverse()) {
    const line = await winFrom(state, game.data.par);
    if (line) return { turn: state.turn, line };
  }
  return undefined;
}

async function settled(tx: Tx, game: Game<PuzzleTry>, score: number): Promise<Game<PuzzleTry>> {
  const { purpose, isSettled } = game.data;
  if (purpose === 'practice' || isSettled) return game;
  return {
    ...game,
    data: {
      ...game.data,
      isSettled: true,
      rating: await settlePuzzle(tx, ownerOf(game), purpose, game.id, score),
    },
  };
}

const counts = ({ purpose, isSettled }: PuzzleTry): boolean => purpose !== 'practice' && !isSettled;

/** What a try has done to the rating or the streak. */
function outcomeText(say: Translate, { data, state }: Game<PuzzleTry>): string | undefined {
  const { purpose, rating, solved = 0, isHinted } = data;
  if (rating) return say('puzzle.rating', rating);
  if (purpose !== 'streak') return undefined;
  return state.status === 'won' && !data.kept && !isHinted
    ? say('puzzle.streak-on', { solved: solved + 1 })
    : say('puzzle.streak-over', { solved });
}

function endButtons(say: Translate, shown: Shown<PuzzleTry>, where: Where): Rows {
  const { id: game, data } = shown.game;
  const purpose = data.solved === undefined ? 'rated' : 'streak';
  const isLost = data.kept !== undefined || data.isHinted;
  const next = control(
    say(data.purpose === 'streak' && isLost ? 'button.new-streak' : 'button.next-puzzle'),
    puzzleButton({ purpose, idea: data.asked }),
    'main',
  );
  return [
    [
      control(say('button.try-again'), pastPuzzleButton({ game, what: 'try' })),
      where.abilities.hasCompany &&
        control(say('button.post-puzzle'), pastPuzzleButton({ game, what: 'post' })),
      remixControl(say, shown, where),
    ],
    [next, homeControl(say, where)],
  ];
}

/** A try at a puzzle. It ends at the first step after which no win near par is left. */
export const PUZZLE_TRY: GameType<PuzzleTry> = {
  schema: storedUnder('puzzle', PuzzleTry),
  metric: 'puzzles',
  about: ({ par }) => ({ par }),
  async onTurn(_, game) {
    const { state, data } = game;
    const isInTime =
      state.status === 'won' ? state.turn <= data.par + NEAR_PAR : await winFrom(state, data.par);
    return isInTime ? undefined : { ...game, stopped: 'missed' };
  },
  onHint: (tx, game) => settled(tx, { ...game, data: { ...game.data, isHinted: true } }, SCORES.miss),
  async onEnd(tx, game) {
    const { state, stopped, data } = game;
    if (!stopped) return settled(tx, game, SCORES[state.turn <= data.par ? 'par' : 'near']);
    return settled(tx, { ...game, data: { ...data, kept: await lastChance(game) } }, SCORES.miss);
  },
  name: (say) => say('title.puzzle'),
  title: (say, { data: { idea, par, bits, purpose, solved = 0 } }) =>
    dotted(
      `**${purpose === 'streak' ? say('puzzle.in-streak', { number: solved + 1 }) : say('title.puzzle')}**`,
      say(`choice.${idea}`),
      say('title.par', { par }),
      String(ratingOfBits(bits)),
    ),
  opening: (say) => say('opening.gardens'),
  footer(say, { game }) {
    const { data } = game;
    if (counts(data)) return say(`puzzle.${data.purpose}`, { turns: data.par + NEAR_PAR });
    return sentences(
      game.stopped === 'missed' && say('puzzle.too-late', { turns: data.par + NEAR_PAR }),
      (data.isSettled && outcomeText(say, game)) || say('puzzle.practice'),
    );
  },
  cost: (say, { game: { data } }) => say(counts(data) ? `puzzle.cost-${data.purpose}` : 'cost.nothing'),
  scene(say, { game, theme }) {
    const { kept } = game.data;
    const state = kept && statesOf(game)[kept.turn];
    if (!kept || !state) return undefined;
    const [better = 'wait'] = kept.line;
    return {
      ...sceneOf(say, state, undefined, theme),
      advice: targetOf(state, better),
      mistake: targetOf(state, game.stage.actions[kept.turn]),
      counter: say('strip.before', { turn: kept.turn + 1 }),
      message: say(`stopped.${game.stopped}`),
      detail: sentences(say('puzzle.kept', { way: say(`way.${better}`) }), outcomeText(say, game)),
    };
  },
  firstTip: (say, { data: { idea, par } }) =>
    sentences(ideaTip(say, idea), say('puzzle.within', { turns: par + NEAR_PAR })),
  turnTip: (say, { state, data }, report) =>
    sentences(storyOf(say, report), say('puzzle.left', { turns: data.par + NEAR_PAR - state.turn })),
  lastTip: (say, { game }) =>
    sentences(
      say(game.state.turn <= game.data.par ? 'puzzle.on-par' : 'puzzle.near-par'),
      outcomeText(say, game),
    ),
  // Play on might spend more turns than there are.
  playButtons: (say, game) => [
    [control(say('button.help'), puzzleHelpButton())],
    [askControl(say, game, 'hint'), askControl(say, game, 'give-up')],
  ],
  endButtons,
};
