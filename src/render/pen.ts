import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Heading } from '../engine/square.ts';

/** The side, in pixels, of the smallest square that gets fine detail. */
export const DETAILED_FROM = 44;

/** Draws in a square of 100 by 100 units, whatever its size in pixels. Outlines are SVG path data. */
export class Pen {
  /** Whether the square is large enough for fine detail to be more than noise. */
  readonly detailed: boolean;
  readonly #context: SKRSContext2D;

  private constructor(context: SKRSContext2D, detailed: boolean) {
    this.#context = context;
    this.detailed = detailed;
  }

  /** Runs `draw` with a pen for the square of `size` pixels whose corner is at `x` and `y`. */
  static within(context: SKRSContext2D, x: number, y: number, size: number, draw: (pen: Pen) => void): void {
    context.save();
    context.translate(x, y);
    context.scale(size / 100, size / 100);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    draw(new Pen(context, size >= DETAILED_FROM));
    context.restore();
  }

  /** Swaps left and right for all that follows. */
  mirror(): void {
    this.#context.transform(-1, 0, 0, 1, 100, 0);
  }

  /** Scales all that follows toward the top left corner. */
  shrink(factor: number): void {
    this.#context.scale(factor, factor);
  }

  /** Turns all that follows about the middle, so that what is drawn facing right faces along `dx` and `dy`. */
  face([dx, dy]: Heading): void {
    this.#context.translate(50, 50);
    this.#context.rotate(Math.atan2(dy, dx));
    this.#context.translate(-50, -50);
  }

  shape(outline: string, fill: string, edge?: string, width = 3): void {
    this.#context.fillStyle = fill;
    this.#context.fill(new Path2D(outline));
    if (edge) this.line(outline, edge, width);
  }

  line(outline: string, colour: string, width: number): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = width;
    this.#context.stroke(new Path2D(outline));
  }

  disc(x: number, y: number, radius: number, fill: string, edge?: string, width?: number): void {
    this.shape(oval(x, y, radius, radius), fill, edge, width);
  }
}

/** The outline of an ellipse. */
export const oval = (x: number, y: number, rx: number, ry: number): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** The outline of a star about the middle of the square. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(50 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** The outline of a rectangle with round corners. */
export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}
