import type { Garden } from '../src/engine/gardens.ts';
import { openLevel, readMap } from '../src/games/gardens/gardens.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { mapView } from '../src/views/gardens.ts';
import type { Call } from './call.ts';
import { newBoard } from './game-reply.ts';
import { throttled } from './guards.ts';
import { inPlace, type Reply, refuse } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

/** The map. */
export async function showMap(call: Call, { garden }: { garden?: Garden | undefined } = {}): Promise<Reply> {
  const map = await readMap(call.context, call.actor, garden);
  return 'kind' in map ? refuse(call, map) : inPlace(call)(mapView(call.say, map));
}

/** `/tuft gardens` */
export const gardens: Subcommand = subcommand({ name: 'gardens', run: (call) => showMap(call) });

/** Opens a level or, when there is none left to win, the map. */
export const pressOnLevel = (call: Call, { level }: ButtonOf<'level'>): Promise<Reply> =>
  throttled(call, async () => {
    const outcome = await openLevel(call.context, call.actor, call.id, level);
    return outcome ? newBoard(call, outcome, 'in-place') : showMap(call);
  });

/** The first lesson, in a message of its own: the button may be on a game that must stay. */
export const pressForLessons = (call: Call): Promise<Reply> =>
  pressOnLevel({ ...call, onPrivateMessage: false }, { kind: 'level', level: 'lessons-1' });
