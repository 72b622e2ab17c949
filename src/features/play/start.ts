import { DAY_MS } from '../../core/calendar.ts';
import { type Actor, type Context, openDay, type Player, type Tx, transact } from '../../core/context.ts';
import { isEmbargoed } from '../../core/games/game.ts';
import type { Outcome, Shown } from '../../core/games/game-type.ts';
import { type Game, getGame, type Setup } from '../../core/games/record.ts';
import { KEPT_DAYS } from '../../core/limits.ts';
import { loadMember } from '../../core/people/members.ts';
import { loadProfile } from '../../core/people/profiles.ts';
import { checkChannel, isBarred } from '../../core/people/servers.ts';
import { refused } from '../../core/requests/refusal.ts';
import { runInSlices } from '../../core/slices.ts';
import type { Board } from '../../engine/board.ts';
import { RULES } from '../../engine/modes.ts';
import { ANY_SEED, type Random, randomFrom } from '../../engine/random.ts';
import type { Search } from '../../engine/solver.ts';
import { begin, type State } from '../../engine/state.ts';
import { isLiveBoard } from './embargo.ts';
import { addToHistory } from './history.ts';
import { type Deal, isStandard, MODE } from './modes.ts';
import { DRAFT } from './records.ts';
import { busy, mustFinish, type PendingStart } from './refusals.ts';
import { recordDeal, unfinishedRanked } from './results.ts';
import { prefetchFor, readGame, rivalIn, saveGame, show } from './saving.ts';
import { keepAsUnranked, stopGame } from './settlement.ts';
import { RANKED, UNRANKED } from './types.ts';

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
export const newGame = <Data>(
  tx: Tx,
  basics: Pick<Game<Data>, 'id' | 'owner' | 'scope' | 'setup' | 'type' | 'data' | 'state'>,
): Game<Data> => ({
  ...basics,
  cleared: [],
  stage: { start: basics.state, actions: [] },
  pressedAt: tx.now,
});

/** Begins a private game of a player's on a board that is given, under the gardens' rules. */
export async function beginOn<Data>(
  tx: Tx,
  player: Player,
  board: Board,
  basics: Pick<Game<Data>, 'id' | 'type' | 'data'>,
): Promise<Shown> {
  const state = begin('gardens', board, ANY_SEED);
  const game = newGame(tx, {
    ...basics,
    owner: player.id,
    scope: player.scope,
    setup: { mode: 'gardens' },
    state,
  });
  await addToHistory(tx, player, game.id);
  await saveGame(tx, game);
  return show(tx, game);
}

/** Deals a game for the actor, or says what stands in its way. A refusal ends no game and counts none. */
export async function startGame(context: Context, actor: Actor, start: Start): Promise<Outcome> {
  const { id, isPrivate, setup } = start;
  if (setup.given?.typed && (await isLiveBoard(context, actor.id, setup.given.board, RULES[setup.mode])))
    return refused('embargoed');
  const { board, proved } = await runInSlices(dealFor(setup, randomFrom(context.seed())));
  const state = atLevel(begin(setup.mode, board, context.seed()), setup.given?.level);

  return transact(context, async (tx) => {
    await prefetchFor(tx, actor, id);
    const started = await readGame(tx, id);
    if (started) return show(tx, started);
    const refusal = await checkChannel(tx, actor);
    if (refusal) return refusal;

    const rival = isPrivate ? undefined : await rivalIn(tx, actor.channel, actor.id);
    if (rival) return busy(rival, keepPending(tx, start), setup.shared === true);

    const isFirst = (await loadMember(tx, actor.id)).scopes.length === 0;
    const unfinished = (game: Game): Outcome => mustFinish(game, keepPending(tx, start), isPrivate);
    const game: Game = newGame(tx, {
      id,
      owner: actor.id,
      scope: actor.scope,
      setup,
      type: UNRANKED,
      data: {},
      state,
    });
    if (!isPrivate) game.channel = actor.channel;
    if (setup.shared) game.locale = actor.locale;
    if (proved === false) game.unproved = true;
    const barred = isStandard(setup) && (await isBarred(tx, actor));
    if (barred) game.data = { barred };
    if (isStandard(setup) && !barred) {
      const { mode } = setup;
      const old = (await unfinishedRanked(tx, actor)).find(
        ({ state }) => MODE[state.mode].slot === MODE[mode].slot,
      );
      if (old && old.id !== start.replaces) return unfinished(old);
      if (old) await stopGame(tx, old.id, 'gave-up');
      game.type = RANKED;
      game.data = await recordDeal(tx, actor, id, mode);
    } else {
      const { unranked } = await loadProfile(tx, actor);
      const old = unranked ? await getGame(tx, unranked) : undefined;
      if (old && old.id !== start.replaces && isWorthKeeping(old)) return unfinished(old);
      await keepAsUnranked(tx, game);
    }
    await addToHistory(tx, actor, id);
    await saveGame(tx, game);
    return { ...(await show(tx, game)), isFirst };
  });
}

/** What was asked for, when it could not start at once. */
export const loadDraft = (context: Context, id: string): Promise<Setup | undefined> =>
  transact(context, (tx) => tx.get(DRAFT, id));

/** What a game was started with, for playing it again. */
export const loadSetup = (context: Context, actor: Actor, id: string): Promise<Setup | undefined> =>
  transact(context, async (tx) => {
    const game = await readGame(tx, id);
    const isOpen =
      game?.scope === actor.scope &&
      (game.owner === actor.id || !isEmbargoed({ game, openDay: openDay(tx), now: tx.now }));
    return isOpen && (game.type === RANKED || game.type === UNRANKED) ? game.setup : undefined;
  });

/** A board code is too long for a button's id, so a custom setup waits in the store. */
function keepPending(tx: Tx, { id, setup, replaces }: Start): PendingStart {
  if (isStandard(setup)) return { mode: setup.mode, replaces };
  tx.set(DRAFT, id, setup, tx.now + KEPT_DAYS.game * DAY_MS);
  return { draft: id, replaces };
}

function* dealFor(setup: Setup, random: Random): Search<Deal> {
  if (setup.given) return { board: setup.given.board };
  const { deal } = MODE[setup.mode];
  if (!deal) throw new Error(`A board of ${setup.mode} is opened, not dealt`);
  return yield* deal(setup, random);
}

const atLevel = (state: State, level: number | undefined): State =>
  state.campaign && level ? { ...state, campaign: { ...state.campaign, level } } : state;
