import { type Board, mowerCount, withoutMowers } from './board.ts';
import { type Chase, chase, isDeadly } from './chase.ts';
import { RULES } from './modes.ts';
import { moveOf, neighbour, prospect, safeMoves, walk } from './moves.ts';
import { draw, type Random, randomFrom } from './random.ts';
import { distance } from './square.ts';
import type { Action, Campaign, Report, State } from './state.ts';
import { landings, safeLandings } from './teleport.ts';

/** What the campaign pays. The bonus for clearing a level is multiplied by the level's number. */
export const POINTS = { mower: 10, strimmer: 20, level: 25 } as const;

/** A safe teleport for every kill would make a careful player immortal. */
export const SAFE_TELEPORTS = { killsEach: 4, max: 3 } as const;

/** A state, and the turn that led to it. */
export interface Turn {
  readonly state: State;
  readonly report: Report;
}

/** Whether `step` accepts the action: its button is enabled exactly then. */
export function canPlay({ mode, board, status, campaign }: State, action: Action): boolean {
  const rules = RULES[mode];
  if (status !== 'playing') return false;
  switch (action) {
    case 'teleport':
      return rules.teleport;
    case 'safe-teleport':
      return Boolean(campaign?.safeTeleports) && safeLandings(board).length > 0;
    case 'take-root':
      return rules.tools && !isDeadly(board, board.tuft);
    case 'sprinkler':
      return Boolean(campaign?.sprinkler && sprinkled(board));
    default: {
      const outlook = prospect(board, action, rules);
      return outlook === 'safe' || (outlook === 'fatal' && rules.fatalSteps);
    }
  }
}

/** Plays one turn: Tuft acts, then the mowers chase. Gives nothing for an action that cannot be played. */
export function step(before: State, action: Action): Turn | undefined {
  const random = randomFrom(before.seed);
  const acted = canPlay(before, action) && act(before, action, random);
  if (!acted) return undefined;

  const chased = action === 'take-root' ? takeRoot(acted) : chase(acted);
  const status = statusAfter(before, chased);
  const state: State = {
    ...before,
    board: chased.board,
    turn: before.turn + 1,
    status,
    seed: random.getState(),
  };
  const tallied = before.campaign && tally(before.campaign, action, before.board, state);
  const campaign = tallied?.campaign;

  const spared = new Set([...acted.mowers, ...acted.strimmers]);
  const struck = [...before.board.mowers, ...before.board.strimmers].filter((mower) => !spared.has(mower));
  const points = (campaign?.score ?? 0) - (before.campaign?.score ?? 0);
  return {
    state: campaign ? { ...state, campaign } : state,
    report: {
      action,
      from: before.board.tuft,
      crashes: [...struck, ...chased.crashes],
      points,
      earnings: tallied?.earnings,
      incident: incidentOf(action, before.board, acted, chased.board),
      cause: chased.mown ? causeOf(action, acted) : undefined,
    },
  };
}

/** Every turn that follows from playing `actions` in order. Throws on one that cannot be played. */
export function replay(start: State, actions: readonly Action[]): Turn[] {
  const turns: Turn[] = [];
  for (const action of actions) {
    const turn = step(turns.at(-1)?.state ?? start, action);
    if (!turn) throw new Error(`Action ${turns.length + 1} (${action}) cannot be played`);
    turns.push(turn);
  }
  return turns;
}

function act({ board, mode }: State, action: Action, random: Random): Board | undefined {
  switch (action) {
    case 'teleport':
      return { ...board, tuft: draw(landings(board), random) };
    case 'safe-teleport':
      return { ...board, tuft: draw(safeLandings(board), random) };
    case 'sprinkler':
      return sprinkled(board);
    case 'take-root':
      return board;
    default:
      return walk(board, action, RULES[mode]);
  }
}

/** The board after the sprinkler and before the mowers' turn, unless it would hit nothing or get Tuft mown. */
export function sprinkled(board: Board): Board | undefined {
  const cleared = withoutMowers(board, (mower) => distance(mower, board.tuft) === 1);
  return mowerCount(cleared) < mowerCount(board) && !isDeadly(cleared, board.tuft) ? cleared : undefined;
}

/** Tuft stands still and the mowers chase it, until one side is gone. */
export function takeRoot(board: Board): Chase {
  const first = chase(board);
  if (first.mown || mowerCount(first.board) === 0) return first;
  const rest = takeRoot(first.board);
  return { ...rest, crashes: [...first.crashes, ...rest.crashes] };
}

function statusAfter({ mode }: State, { board, mown }: Chase): State['status'] {
  const rules = RULES[mode];
  if (mown) return 'mown';
  if (mowerCount(board) === 0) return 'won';
  return rules.teleport || safeMoves(board, rules).length > 0 ? 'playing' : 'cornered';
}

function tally(
  campaign: Campaign,
  action: Action,
  before: Board,
  { board, status }: State,
): { campaign: Campaign; earnings: Report['earnings'] } {
  const ordinary = before.mowers.length - board.mowers.length;
  const strimmers = before.strimmers.length - board.strimmers.length;
  const stood = action === 'take-root';
  const kills = (ordinary * POINTS.mower + strimmers * POINTS.strimmer) * (stood ? 2 : 1);
  const bonus = status === 'won' ? campaign.level * POINTS.level : 0;
  const earned = stood ? Math.floor((ordinary + strimmers) / SAFE_TELEPORTS.killsEach) : 0;
  const held = campaign.safeTeleports - (action === 'safe-teleport' ? 1 : 0);
  const safeTeleports = Math.min(held + earned, SAFE_TELEPORTS.max);
  return {
    campaign: {
      level: campaign.level,
      score: campaign.score + kills + bonus,
      sprinkler: campaign.sprinkler && action !== 'sprinkler',
      safeTeleports,
    },
    earnings: { mowers: ordinary, strimmers, bonus, safeTeleports: safeTeleports - held },
  };
}

function incidentOf(action: Action, before: Board, acted: Board, after: Board): Report['incident'] {
  const move = moveOf(action);
  if (acted.wrecks !== before.wrecks) return mowerCount(acted) < mowerCount(before) ? 'crushed' : 'pushed';
  if (move && acted.tuft !== neighbour(before, before.tuft, move)) return 'burrowed';
  if (after.features?.gnomes.length !== before.features?.gnomes.length) return 'gnome';
  return after.features?.stuck.length ? 'mud' : undefined;
}

function causeOf(action: Action, { tuft, wrecks, mowers, strimmers }: Board): Report['cause'] {
  if (action === 'take-root') return 'rooted';
  if (wrecks.includes(tuft)) return action === 'teleport' ? 'wreck' : 'no-push';
  const nearest = Math.min(...[...mowers, ...strimmers].map((mower) => distance(mower, tuft)));
  return nearest === 0 ? 'mower' : nearest === 1 ? 'reach' : 'strimmer';
}

/** Several turns as one: the last, with the crashes and the earnings of all. */
export const joined = (turns: readonly Turn[]): Turn | undefined =>
  turns.reduce<Turn | undefined>((earlier, { state, report }) => {
    if (!earlier) return { state, report };
    const { crashes, points, earnings: before } = earlier.report;
    const earnings = before &&
      report.earnings && {
        ...report.earnings,
        mowers: before.mowers + report.earnings.mowers,
        strimmers: before.strimmers + report.earnings.strimmers,
      };
    return {
      state,
      report: {
        ...report,
        crashes: [...crashes, ...report.crashes],
        points: points + report.points,
        earnings,
      },
    };
  }, undefined);
