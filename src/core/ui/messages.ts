import type { Message } from '../../discord/app.ts';
import { animate } from '../../render/gif.ts';
import type { Renderer } from '../../render/renderer.ts';
import { runInSlices } from '../slices.ts';
import type { Translate } from './catalogue.ts';
import { componentsOf } from './components.ts';
import { isDrawn, type Picture, type View } from './view.ts';

/** Turns one request's views into messages, and draws each picture once. */
export class Messages {
  readonly #renderer: Renderer;
  readonly #isRush: boolean;
  readonly #drawn = new Map<Picture, Promise<Buffer>>();

  constructor(renderer: Renderer, isRush: boolean) {
    this.#renderer = renderer;
    this.#isRush = isRush;
  }

  /** Begins a view's picture, if that has not been done yet. */
  readonly draw = ({ picture }: Pick<View, 'picture'>): Promise<Buffer> | undefined =>
    picture && isDrawn(picture) ? this.#bytesOf(picture) : undefined;

  /** A view, ready to send. */
  of(say: Translate, view: View, request: string): Message {
    const { picture, file, notifies } = view;
    // Named for the request, since Discord does not promise that a client drops its copy when a name is reused.
    const name = file?.name ?? (picture?.film ? `replay-${request}.gif` : `lawn-${request}.png`);
    const make = this.#makerOf(view);
    return {
      components: componentsOf(say, view, { file: name }),
      notifies,
      upload: make && { name, make, fallback: (why) => componentsOf(say, view, { why }) },
    };
  }

  #makerOf({ picture, chart, file }: View): (() => Promise<Buffer>) | undefined {
    if (picture && isDrawn(picture)) return () => this.#bytesOf(picture);
    if (chart) return () => this.#renderer.chart(chart);
    return file && (async () => Buffer.from(file.text));
  }

  #make({ film, scene, recurs }: Picture): Promise<Buffer> {
    if (film) return runInSlices(animate(this.#renderer, film));
    return this.#renderer.png(scene, this.#isRush ? 'half' : 'full', recurs);
  }

  #bytesOf(picture: Picture): Promise<Buffer> {
    const bytes = this.#drawn.get(picture) ?? this.#make(picture);
    this.#drawn.set(picture, bytes);
    bytes.catch(() => {
      // Whoever sends the picture meets the error. One that was drawn ahead and not needed is of no concern.
    });
    return bytes;
  }
}
