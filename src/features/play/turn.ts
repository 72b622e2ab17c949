import type { Actor, Context, Player, Tx } from '../../core/context.ts';
import { postponed } from '../../core/downtime/deadlines.ts';
import { isOver, ownerOf, type Press } from '../../core/games/game.ts';
import type { Outcome, Shown } from '../../core/games/game-type.ts';
import type { Game, Play } from '../../core/games/record.ts';
import { redrawSoon } from '../../core/live/messages.ts';
import { runInSlices } from '../../core/slices.ts';
import { nextLevel } from '../../engine/levels.ts';
import { RULES } from '../../engine/modes.ts';
import { moveOf, prospect } from '../../engine/moves.ts';
import type { Campaign, State } from '../../engine/state.ts';
import { joined, replay } from '../../engine/step.ts';
import { addToHistory } from './history.ts';
import { GAMBLE_HOLD_MS, VOTE_MS } from './limits.ts';
import { pressBoard } from './press.ts';
import { VOTE } from './records.ts';
import { readGame, saveGame } from './saving.ts';
import { settleTurn } from './settlement.ts';
import { actionsOf, countVotes } from './votes.ts';

/** A vote with this many ballots closes at once. */
const MAX_BALLOTS = 200;

/** Deals a campaign's next level. */
type Dealer = (state: State, campaign: Campaign) => Promise<State>;

const dealNext: Dealer = (state, campaign) => runInSlices(nextLevel(state, campaign));

/** Whether a play stakes the game or spends something, where nothing can be undone. */
function isGamble({ state, type }: Game, play: Play): boolean {
  const move = moveOf(play);
  return !type.hasUndo && (!move || prospect(state.board, move, RULES[state.mode]) === 'fatal');
}

/** Plays, and stores what follows. The caller saves the game. */
async function advance(tx: Tx, player: Player, before: Game, play: Play, deal: Dealer): Promise<Game> {
  const actions = actionsOf(before, play);
  const turn = joined(replay(before.state, actions));
  if (!turn) return before;
  const stage = { start: before.stage.start, actions: [...before.stage.actions, ...actions] };
  let game: Game = {
    ...before,
    stage,
    state: turn.state,
    last: turn.report,
    hint: undefined,
    ballots: undefined,
  };
  const { status, campaign } = turn.state;
  if (status === 'won' && campaign) {
    const state = await deal(turn.state, campaign);
    game = { ...game, state, cleared: [...game.cleared, stage], stage: { start: state, actions: [] } };
  }
  return settleTurn(tx, player, game);
}

/** Plays the most wanted of what is carried. If nothing is, the ballots stand, and the next opens the vote again. */
function closeVote(tx: Tx, game: Game): Promise<Game> | Game {
  const closed = { ...game, closesAt: undefined, mover: undefined };
  const winner = countVotes(game).find(({ isCarried }) => isCarried);
  return winner ? advance(tx, ownerOf(game), closed, winner.play, dealNext) : closed;
}

/** A member has one ballot a turn, and may change it. */
async function withBallot(tx: Tx, actor: Actor, game: Game, play: Play): Promise<Game> {
  await addToHistory(tx, actor, game.id);
  const others = game.ballots?.filter(({ member }) => member !== actor.id) ?? [];
  return { ...game, ballots: [...others, { member: actor.id, play }].slice(-MAX_BALLOTS) };
}

/** Opens a vote, keeps it open, or closes it if it is due. */
async function vote(tx: Tx, game: Game): Promise<Game> {
  const closesAt = game.closesAt
    ? postponed(tx.context.outages(game.channel), game.closesAt - VOTE_MS, game.closesAt)
    : tx.now + VOTE_MS;
  if (closesAt <= tx.now || game.ballots?.length === MAX_BALLOTS) return closeVote(tx, game);
  await VOTE.set(tx, { game: game.id }, closesAt);
  return { ...game, closesAt };
}

/** Plays what a press asks for, or in a shared game counts it, and stores what follows together with it. */
export function playTurn(
  context: Context,
  actor: Actor,
  press: Press,
  play: Play,
  foresee?: (shown: Shown) => void,
): Promise<Outcome> {
  // The same for every attempt, since each plays the same action on the same turn.
  let dealt: Promise<State> | undefined;
  const dealOnce: Dealer = (...level) => {
    dealt ??= dealNext(...level);
    return dealt;
  };
  return pressBoard(
    context,
    actor,
    press,
    'players',
    async (tx, game, sincePress) => {
      if (actionsOf(game, play).length === 0) return undefined;
      if (game.setup.vote && game.channel) return vote(tx, await withBallot(tx, actor, game, play));
      if (Math.abs(sincePress) < GAMBLE_HOLD_MS && isGamble(game, play)) return 'held';
      if (!game.setup.shared) return advance(tx, actor, game, play, dealOnce);
      const asked = await withBallot(tx, actor, game, play);
      const isCarried = countVotes(asked).some((count) => count.play === play && count.isCarried);
      return isCarried ? advance(tx, actor, { ...asked, mover: actor.id }, play, dealOnce) : asked;
    },
    foresee,
  );
}

/** What happens when a vote's time is up, unless a late press has closed it already. */
export async function endVote(tx: Tx, id: string): Promise<void> {
  const game = await readGame(tx, id);
  if (!game?.closesAt || isOver(game)) return;
  await saveGame(tx, await vote(tx, game));
  await redrawSoon(tx, { kind: 'game', id });
}
