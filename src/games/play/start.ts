import type { Board } from '../../engine/board.ts';
import { CUSTOM_BUDGET, deal, dealFair, layoutFor } from '../../engine/deal.ts';
import { dealLevel } from '../../engine/levels.ts';
import { RULES } from '../../engine/modes.ts';
import { type Random, randomFrom } from '../../engine/random.ts';
import type { Thought } from '../../engine/solver.ts';
import { begin, type State } from '../../engine/state.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS, weekOf } from '../calendar.ts';
import type { Actor, Context } from '../context.ts';
import { isStandard } from '../game.ts';
import { KEPT_DAYS } from '../limits.ts';
import type { Game, Setup } from '../model.ts';
import type { Outcome, PendingStart } from '../outcome.ts';
import { changeSeat, loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { recordDeal, unfinishedRanked } from '../ranking/results.ts';
import { DRAFT, GAME } from '../records.ts';
import { think } from '../think.ts';
import { rivalIn } from './channels.ts';
import { addToHistory } from './history.ts';
import { readGame, saveGame, show } from './saving.ts';
import { seatUnranked, stopGame } from './settlement.ts';

/** A request for a new game. */
export interface Start {
  /** The game's id. It comes from the request, so a request that is heard twice starts one game. */
  readonly id: string;
  readonly setup: Setup;
  readonly isPrivate: boolean;
  /** The unfinished game that the member has agreed to give up. */
  readonly replaces?: string | undefined;
}

/** An unranked game is replaced without a question, unless it is a run or others have been playing it. */
const isWorthKeeping = ({ cleared, mover, owner }: Game): boolean =>
  cleared.length > 0 || (mover ?? owner) !== owner;

/** A game at its deal, unranked and private. */
export const newGame = (
  tx: Transaction,
  basics: Pick<Game, 'id' | 'owner' | 'place' | 'setup' | 'state'>,
): Game => ({
  ...basics,
  cleared: [],
  stage: { start: basics.state, actions: [] },
  pressedAt: tx.now,
});

/** Deals a game for the actor, or says what stands in its way. A refusal ends no game and counts none. */
export async function startGame(context: Context, actor: Actor, start: Start): Promise<Outcome> {
  const { id, isPrivate } = start;
  // Nobody else can reach a private board.
  const setup = isPrivate ? { ...start.setup, shared: undefined } : start.setup;
  const { board, proved } = await think(dealFor(setup, randomFrom(context.seed())));
  const state = atLevel(begin(setup.mode, board, context.seed()), setup.given?.level);

  return context.store.transact(async (tx) => {
    const started = await readGame(tx, id);
    if (started) return show(context, tx, started);
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;

    const holder = isPrivate ? undefined : await rivalIn(tx, actor.channel, actor.id);
    if (holder) return { kind: 'busy', holder, pending: keepPending(tx, start) };

    const unfinished = (game: Game): Outcome => ({
      kind: 'unfinished',
      game,
      pending: keepPending(tx, start),
      isPrivate,
    });
    const game = newGame(tx, { id, owner: actor.id, place: actor.place, setup, state });
    if (!isPrivate) game.channel = actor.channel;
    if (proved === false) game.unproved = true;
    if (isStandard(setup)) {
      const { mode } = setup;
      const old = await unfinishedRanked(tx, actor);
      if (old && old.id !== start.replaces) return unfinished(old);
      if (old) await stopGame(tx, old.id, 'gave-up');
      const week = weekOf(context.today(tx.now).day);
      game.ranked = await recordDeal(tx, actor, mode, week);
      await changeSeat(tx, actor, () => ({ ranked: { game: id, mode, week } }));
    } else {
      const { unranked } = await loadSeat(tx, actor);
      const old = unranked ? await tx.get(GAME, unranked) : undefined;
      if (old && old.id !== start.replaces && isWorthKeeping(old)) return unfinished(old);
      await seatUnranked(tx, game);
    }
    await addToHistory(tx, actor, id);
    await saveGame(tx, game);
    return show(context, tx, game);
  });
}

/** What was asked for, when it could not start at once. */
export const loadDraft = (context: Context, id: string): Promise<Setup | undefined> =>
  context.store.transact((tx) => tx.get(DRAFT, id));

/** What a game was started with, for playing it again. */
export const loadSetup = (context: Context, actor: Actor, id: string): Promise<Setup | undefined> =>
  context.store.transact(async (tx) => {
    const game = await readGame(tx, id);
    return game?.place === actor.place && !game.daily ? game.setup : undefined;
  });

/** A board code is too long for a button's id, so a custom setup waits in the store. */
function keepPending(tx: Transaction, { id, setup, replaces }: Start): PendingStart {
  if (isStandard(setup)) return { mode: setup.mode, replaces };
  tx.set(DRAFT, id, setup, tx.now + KEPT_DAYS.game * DAY_MS);
  return { draft: id, replaces };
}

function* dealFor(
  { mode, options, given }: Setup,
  random: Random,
): Thought<{ board: Board; proved?: boolean }> {
  if (given) return { board: given.board };
  switch (mode) {
    case 'classic':
      return { board: deal(layoutFor(mode, options), random) };
    case 'quarry':
      return yield* dealFair(layoutFor(mode, options), RULES.quarry, random, options && CUSTOM_BUDGET);
    case 'campaign':
      return { board: yield* dealLevel(1, random) };
    case 'daily':
      throw new Error('The daily is opened, not dealt');
  }
}

const atLevel = (state: State, level: number | undefined): State =>
  state.campaign && level ? { ...state, campaign: { ...state.campaign, level } } : state;
