import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { throttled } from '../../core/requests/guards.ts';
import { inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Garden } from '../../engine/gardens.ts';
import { newBoard, updateBoard } from '../play/index.ts';
import { lessonsButton, levelButton, mapButton, rewindButton } from './buttons.ts';
import { openLevel, readMap, rewind } from './levels.ts';
import { mapView } from './map.ts';

/** The map. */
async function showMap(
  request: RequestContext,
  { garden }: { garden?: Garden | undefined } = {},
): Promise<Reply> {
  const map = await readMap(request.context, request.actor, garden);
  return 'kind' in map ? refuse(request, map) : inPlace(request)(mapView(request.say, map));
}

/** `/tuft gardens` */
export const gardensCommand: Subcommand = subcommand({ name: 'gardens', run: (request) => showMap(request) });

/** Opens a level or, when there is none left to win, the map. */
const pressOnLevel = (request: RequestContext, { level }: FieldsOf<typeof levelButton>): Promise<Reply> =>
  throttled(request, async () => {
    const outcome = await openLevel(request.context, request.actor, request.id, level);
    return outcome ? newBoard(request, outcome, 'in-place') : showMap(request);
  });

/** The gardens' buttons. */
export const GARDEN_BUTTONS: readonly ButtonHandler[] = [
  mapButton.handle(showMap),
  levelButton.handle(pressOnLevel),
  // In a message of its own: the button may be on a game that must stay.
  lessonsButton.handle((request) =>
    pressOnLevel({ ...request, onPrivateMessage: false }, { level: 'lessons-1' }),
  ),
  rewindButton.handle(async (request, press) =>
    updateBoard(request, press, await rewind(request.context, request.actor, press, press.to)),
  ),
];
