import type { Message } from '../src/discord/app.ts';
import { think } from '../src/games/think.ts';
import { animate } from '../src/render/gif.ts';
import type { Renderer } from '../src/render/renderer.ts';
import type { Say } from '../src/views/catalogue.ts';
import { componentsOf } from '../src/views/components.ts';
import type { View } from '../src/views/view.ts';

/** A view, ready to send. Its picture is drawn only when it is asked for. */
export function messageOf(renderer: Renderer, say: Say, view: View, request: string): Message {
  const { picture } = view;
  // Named for the request, since Discord does not promise that a client drops its copy when a name is reused.
  const name = picture?.film ? `replay-${request}.gif` : `lawn-${request}.png`;
  return {
    components: componentsOf(say, view, name),
    upload: picture && {
      name,
      make: () => (picture.film ? think(animate(renderer, picture.film)) : renderer.png(picture.scene)),
      fallback: () => componentsOf(say, view, undefined),
    },
  };
}
