import { z } from 'zod';
import { GARDENS } from '../../engine/gardens.ts';
import { MODES } from '../../engine/modes.ts';
import { type Kind, kind, unchanged } from '../../store/kind.ts';
import { DAY_MS } from '../calendar.ts';
import type { Tx } from '../context.ts';
import { KEPT_DAYS } from '../limits.ts';
import { Count, Flag, Id, IsoDay, listOf, respelt, Time } from '../shapes.ts';
import type { GameType } from './game-type.ts';
import { ActionShape, BoardShape, OptionsShape, ReportShape, StateShape } from './shapes.ts';

/** What a member asked for: all that is needed to start such a game again. */
export const Setup = z.strictObject({
  mode: z.enum(MODES),
  options: OptionsShape.optional(),
  /** A given board instead of a deal. `typed` passes on to its copies, which get no coach either. */
  given: z
    .object({
      board: BoardShape,
      level: Count.optional(),
      typed: z.boolean(),
      copied: z.boolean(),
      /** It is that day's daily, so nothing is told of it until the day is over. */
      secretOn: IsoDay.optional(),
      /** It is that day's daily, which is over. */
      day: IsoDay.optional(),
      par: Count.optional(),
    })
    .optional(),
  /** Anyone in the channel may steer. */
  shared: Flag,
  /** They do so by a vote each turn. */
  vote: Flag,
  /** A fair deal, though the mode's own are random. */
  fair: Flag,
});
export type Setup = z.infer<typeof Setup>;

/** One board from its first position: a whole game, or a level of a campaign. */
const Stage = z.object({ start: StateShape, actions: listOf(ActionShape) });
export type Stage = z.infer<typeof Stage>;

/** What one press asks for: an action, or all the obvious moves. */
const Play = z.union([ActionShape, z.literal('play-on')]);
export type Play = z.infer<typeof Play>;

/** What every type of game has. */
const Common = z.object({
  id: Id,
  owner: Id,
  scope: Id,
  /** Where it is played in public. A private game has none. */
  channel: Id.optional(),
  setup: Setup,
  cleared: listOf(Stage),
  stage: Stage,
  state: StateShape,
  last: ReportShape.optional(),
  /** What Restart took back. */
  restarted: listOf(ActionShape).optional(),
  /** The language of whoever began it, if others see it too. */
  locale: z.string().optional(),
  /** In a shared game, who made the last move. */
  mover: Id.optional(),
  /** In a shared game, what has been asked for this turn and not yet played, and when a vote closes. */
  ballots: listOf(z.object({ member: Id, play: Play })).optional(),
  closesAt: Time.optional(),
  pressedAt: Time,
  /** A custom quarry for which no win was proved. */
  unproved: Flag,
  /** The solver's word on the present position. */
  hint: z.object({ kind: z.enum(['win', 'none', 'undecided']), line: listOf(ActionShape) }).optional(),
  /** How it ended, if not on the board. */
  stopped: z.enum(['gave-up', 'replaced', 'admin', 'day-over', 'time-up', 'missed']).optional(),
  /** What the result meant for its owner. */
  news: z
    .object({
      best: Count.optional(),
      streak: Count.optional(),
      opened: z.enum(GARDENS).optional(),
      rise: z.object({ period: z.string(), from: Count.optional(), to: Count }).optional(),
    })
    .optional(),
});

/** A game with its whole history. `data` is what its `type` keeps about it. */
export interface Game<Data = unknown> extends z.infer<typeof Common> {
  type: GameType<Data>;
  data: Data;
}

/** The schema of a type whose data is stored in a field of its own. */
export const storedUnder = <Data>(field: string, schema: z.ZodType<Data>): z.ZodType<Data> =>
  z.codec(z.record(z.literal(field), z.unknown()), schema, {
    decode: (rest) => rest[field],
    encode: (data) => ({ [field]: data }),
  });

/** By game id. The fields that are not common to all games say which of the `types` it is. If none fits, it is refused. */
export function gameRecord(types: readonly GameType[]): Kind<Game> {
  const common = kind(
    'game',
    respelt(Common.loose(), { scope: 'place' }),
    unchanged,
    unchanged,
    unchanged,
    unchanged,
  );
  return {
    ...common,
    read(stored, version) {
      const fields = common.read(stored, version);
      if (!fields) return undefined;
      const rest = Object.fromEntries(Object.entries(fields).filter(([name]) => !(name in Common.shape)));
      for (const name of Object.keys(rest)) delete fields[name];
      for (const type of types) {
        const { success, data } = type.schema.safeParse(rest);
        if (success) return { ...fields, type, data };
      }
      return undefined;
    },
    write: ({ type, data, ...fields }) =>
      common.write({ ...fields, ...(z.encode(type.schema, data) as object) }),
  };
}

/** A game as it is stored. Features read one with `readGame`, which knows of erasures. */
export const getGame = (tx: Tx, id: string): Promise<Game | undefined> =>
  tx.get(tx.context.registry.games, id);

/** Those of several that are still kept. */
export const getGames = async (tx: Tx, ids: readonly string[]): Promise<Game[]> =>
  (await tx.getMany(tx.context.registry.games, ids)).filter((game) => game !== undefined);

/** When a game's record goes. */
export const expiryOf = (game: Game): number => game.pressedAt + KEPT_DAYS.game * DAY_MS;

/** Stores a game, and nothing beside it. */
export const putGame = (tx: Tx, game: Game): void =>
  tx.set(tx.context.registry.games, game.id, game, expiryOf(game));
