// The stored formats in the code's own words and types. The compiler checks the way in and the way out.

import type { Board } from '../engine/board.ts';
import type { Options } from '../engine/deal.ts';
import type { Puzzle } from '../engine/puzzle.ts';
import type { Campaign, State } from '../engine/state.ts';
import { actionNames, FIRST_RELEASE, statusNames } from '../first-release.ts';
import { type Codec, coded, type Kind } from '../store/kind.ts';
import * as stored from '../store/kinds.ts';
import type { Stored } from '../store/schemas.ts';
import type { Duel } from './duel/duel.ts';
import type { Challenge, Game, Member, Seat, Server, Setup, Stage, Stakes } from './model.ts';
import type { Job, Posted } from './tasks.ts';

const { tuft: TUFT, mowers: MOWERS, strimmers: STRIMMERS, sprinkler: SPRINKLER } = FIRST_RELEASE.fields;

const board: Codec<Stored['board'], Board> = {
  decode: ({
    [TUFT]: tuft,
    [MOWERS]: mowers,
    [STRIMMERS]: strimmers,
    width,
    height,
    wrecks,
    rocks,
    features,
  }) => ({
    width,
    height,
    tuft,
    mowers,
    strimmers,
    wrecks,
    rocks,
    features,
  }),
  encode: ({ tuft, mowers, strimmers, ...rest }) => ({
    ...rest,
    [TUFT]: tuft,
    [MOWERS]: mowers,
    [STRIMMERS]: strimmers,
  }),
};

const campaign: Codec<NonNullable<Stored['state']['campaign']>, Campaign> = {
  decode: ({ [SPRINKLER]: sprinkler, ...rest }) => ({ ...rest, sprinkler }),
  encode: ({ sprinkler, ...rest }) => ({ ...rest, [SPRINKLER]: sprinkler }),
};

const options: Codec<NonNullable<Stored['setup']['options']>, Options> = {
  decode: ({ [MOWERS]: mowers, ...rest }) => ({ ...rest, mowers }),
  encode: ({ mowers, ...rest }) => ({ ...rest, [MOWERS]: mowers }),
};

const state: Codec<Stored['state'], State> = {
  decode: (from) => ({
    ...from,
    board: board.decode(from.board),
    status: statusNames.fromStored(from.status),
    campaign: from.campaign && campaign.decode(from.campaign),
  }),
  encode: (from) => ({
    ...from,
    board: board.encode(from.board),
    status: statusNames.toStored(from.status),
    campaign: from.campaign && campaign.encode(from.campaign),
  }),
};

const stage: Codec<Stored['stage'], Stage> = {
  decode: (from) => ({ start: state.decode(from.start), actions: from.actions.map(actionNames.fromStored) }),
  encode: (from) => ({ start: state.encode(from.start), actions: from.actions.map(actionNames.toStored) }),
};

const setup: Codec<Stored['setup'], Setup> = {
  decode: (from) => ({
    ...from,
    options: from.options && options.decode(from.options),
    given: from.given && { ...from.given, board: board.decode(from.given.board) },
  }),
  encode: (from) => ({
    ...from,
    options: from.options && options.encode(from.options),
    given: from.given && { ...from.given, board: board.encode(from.given.board) },
  }),
};

type StoredStakes = Pick<
  Stored['game'],
  'ranked' | 'daily' | 'level' | 'challenge' | 'voided' | 'hinted' | 'barred'
>;

/** Each kind of stakes is stored in a field of its name. */
const stakes: Codec<StoredStakes, Stakes> = {
  decode({ ranked, daily, level, challenge, voided, hinted, barred }) {
    if (ranked) return { kind: 'ranked', ...ranked };
    if (daily) return { kind: 'daily', ...daily };
    if (challenge) return { kind: 'challenge', ...challenge };
    return level ? { kind: 'level', ...level } : { kind: 'unranked', voided, hinted, barred };
  },
  encode(from) {
    const { kind, ...fields } = from;
    return from.kind === 'unranked'
      ? { voided: from.voided, hinted: from.hinted, barred: from.barred }
      : { [kind]: fields };
  },
};

const game: Codec<Stored['game'], Game> = {
  decode: ({ ranked, daily, level, challenge, voided, hinted, barred, ...from }) => ({
    ...from,
    stakes: stakes.decode({ ranked, daily, level, challenge, voided, hinted, barred }),
    setup: setup.decode(from.setup),
    cleared: from.cleared.map(stage.decode),
    stage: stage.decode(from.stage),
    state: state.decode(from.state),
    last: from.last && { ...from.last, action: actionNames.fromStored(from.last.action) },
    ballots: from.ballots?.map(({ member, play }) => ({ member, play: actionNames.fromStored(play) })),
    restarted: from.restarted?.map(actionNames.fromStored),
    hint: from.hint && { ...from.hint, line: from.hint.line.map(actionNames.fromStored) },
  }),
  encode: ({ stakes: atStake, ...from }) => ({
    ...from,
    ...stakes.encode(atStake),
    setup: setup.encode(from.setup),
    cleared: from.cleared.map(stage.encode),
    stage: stage.encode(from.stage),
    state: state.encode(from.state),
    last: from.last && { ...from.last, action: actionNames.toStored(from.last.action) },
    ballots: from.ballots?.map(({ member, play }) => ({ member, play: actionNames.toStored(play) })),
    restarted: from.restarted?.map(actionNames.toStored),
    hint: from.hint && { ...from.hint, line: from.hint.line.map(actionNames.toStored) },
  }),
};

const puzzle: Codec<Stored['puzzle'], Puzzle> = {
  decode: (from) => ({ ...from, board: board.decode(from.board) }),
  encode: (from) => ({ ...from, board: board.encode(from.board) }),
};

const challenge: Codec<Stored['challenge'], Challenge> = {
  decode: (from) => ({ ...from, boards: from.boards.map(puzzle.decode) }),
  encode: (from) => ({ ...from, boards: from.boards.map(puzzle.encode) }),
};

export const CHALLENGE: Kind<Challenge> = coded(stored.CHALLENGE, challenge);
export const GAME: Kind<Game> = coded(stored.GAME, game);
export const DRAFT: Kind<Setup> = coded(stored.DRAFT, setup);
export const PUZZLE: Kind<Puzzle> = coded(stored.PUZZLE, puzzle);
export const SEAT: Kind<Seat> = stored.SEAT;
export const MEMBER: Kind<Member> = stored.MEMBER;
export const SERVER: Kind<Server> = stored.SERVER;
export const JOB: Kind<Job> = stored.JOB;
export const POSTED: Kind<Posted> = stored.POSTED;
export const DUEL: Kind<Duel> = stored.DUEL;
