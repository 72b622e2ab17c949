import { RULES } from '../../engine/modes.ts';
import { type Random, randomFrom } from '../../engine/random.ts';
import type { Thought } from '../../engine/solver.ts';
import { begin, type State } from '../../engine/state.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY_MS } from '../calendar.ts';
import { type Actor, type Context, openDay } from '../context.ts';
import { isLiveBoard } from '../embargo.ts';
import { isEmbargoed, isStandard } from '../game.ts';
import { KEPT_DAYS } from '../limits.ts';
import type { Game, Setup } from '../model.ts';
import { type Deal, MODE } from '../modes.ts';
import type { Outcome, PendingStart } from '../outcome.ts';
import { loadMember } from '../people/members.ts';
import { loadSeat } from '../people/seats.ts';
import { admit } from '../people/servers.ts';
import { isBarred } from '../ranking/indexes.ts';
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

/** An unranked game is replaced without a question only if nobody has moved in it, and nobody else could. */
const isWorthKeeping = ({ state, setup }: Game): boolean => state.turn > 0 || setup.shared === true;

/** A private game at its deal. */
export const newGame = (
  tx: Transaction,
  basics: Pick<Game, 'id' | 'owner' | 'place' | 'setup' | 'stakes' | 'state'>,
): Game => ({
  ...basics,
  cleared: [],
  stage: { start: basics.state, actions: [] },
  pressedAt: tx.now,
});

/** Deals a game for the actor, or says what stands in its way. A refusal ends no game and counts none. */
export async function startGame(context: Context, actor: Actor, start: Start): Promise<Outcome> {
  const { id, isPrivate, setup } = start;
  if (setup.given?.typed && (await isLiveBoard(context, actor.id, setup.given.board, RULES[setup.mode])))
    return { kind: 'embargoed' };
  const { board, proved } = await think(dealFor(setup, randomFrom(context.seed())));
  const state = atLevel(begin(setup.mode, board, context.seed()), setup.given?.level);

  return context.store.transact(async (tx) => {
    const started = await readGame(tx, id);
    if (started) return show(context, tx, started);
    const refusal = await admit(context, tx, actor);
    if (refusal) return refusal;

    const rival = isPrivate ? undefined : await rivalIn(tx, actor.channel, actor.id);
    if (rival)
      return { kind: 'busy', rival, pending: keepPending(tx, start), isShared: setup.shared === true };

    const isFirst = (await loadMember(tx, actor.id)).places.length === 0;
    const unfinished = (game: Game): Outcome => ({
      kind: 'unfinished',
      game,
      pending: keepPending(tx, start),
      isPrivate,
    });
    const game = newGame(tx, {
      id,
      owner: actor.id,
      place: actor.place,
      setup,
      stakes: { kind: 'unranked' },
      state,
    });
    if (!isPrivate) game.channel = actor.channel;
    if (setup.shared) game.locale = actor.locale;
    if (proved === false) game.unproved = true;
    const barred = isStandard(setup) && (await isBarred(tx, actor));
    if (barred) game.stakes = { kind: 'unranked', barred };
    if (isStandard(setup) && !barred) {
      const { mode } = setup;
      const old = (await unfinishedRanked(tx, actor)).find(
        ({ state }) => MODE[state.mode].slot === MODE[mode].slot,
      );
      if (old && old.id !== start.replaces) return unfinished(old);
      if (old) await stopGame(context, tx, old.id, 'gave-up');
      game.stakes = await recordDeal(tx, actor, id, mode, context.today(tx.now).day);
    } else {
      const { unranked } = await loadSeat(tx, actor);
      const old = unranked ? await tx.get(GAME, unranked) : undefined;
      if (old && old.id !== start.replaces && isWorthKeeping(old)) return unfinished(old);
      await seatUnranked(context, tx, game);
    }
    await addToHistory(tx, actor, id);
    await saveGame(tx, game);
    return { ...(await show(context, tx, game)), isFirst };
  });
}

/** What was asked for, when it could not start at once. */
export const loadDraft = (context: Context, id: string): Promise<Setup | undefined> =>
  context.store.transact((tx) => tx.get(DRAFT, id));

/** What a game was started with, for playing it again. */
export const loadSetup = (context: Context, actor: Actor, id: string): Promise<Setup | undefined> =>
  context.store.transact(async (tx) => {
    const game = await readGame(tx, id);
    const isOpen =
      game?.place === actor.place &&
      (game.owner === actor.id || !isEmbargoed({ game, openDay: openDay(context, tx.now), now: tx.now }));
    return isOpen && (game.stakes.kind === 'ranked' || game.stakes.kind === 'unranked')
      ? game.setup
      : undefined;
  });

/** A board code is too long for a button's id, so a custom setup waits in the store. */
function keepPending(tx: Transaction, { id, setup, replaces }: Start): PendingStart {
  if (isStandard(setup)) return { mode: setup.mode, replaces };
  tx.set(DRAFT, id, setup, tx.now + KEPT_DAYS.game * DAY_MS);
  return { draft: id, replaces };
}

function* dealFor(setup: Setup, random: Random): Thought<Deal> {
  if (setup.given) return { board: setup.given.board };
  const { deal } = MODE[setup.mode];
  if (!deal) throw new Error(`A board of ${setup.mode} is opened, not dealt`);
  return yield* deal(setup, random);
}

const atLevel = (state: State, level: number | undefined): State =>
  state.campaign && level ? { ...state, campaign: { ...state.campaign, level } } : state;
