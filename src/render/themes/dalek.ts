import { oval, type Pen } from '../pen.ts';

const INK = '#101218';
const SHADOW = '#3a2a1030';
const BRASS = '#f0b94d';

/** The dome, its lamps, and an eyestalk that points along `dx` (0 or 1) and `dy`. */
function head(pen: Pen, dx: number, dy: number, metal: string, eye: string): void {
  const [x, y] = dx === 0 ? [50, dy < 0 ? 10 : 27] : [dy === 0 ? 89 : 86, 22 + (dy < 0 ? -12 : 9 * dy)];
  const stalk = (): void => {
    pen.line(`M${50 + 8 * dx} 23L${x} ${y}`, INK, 6);
    pen.disc(x, y, pen.detailed ? 6.5 : 7, eye, INK);
    if (pen.detailed) pen.disc(x + dx, y + dy, 2.2, '#ffffff');
  };
  const facesAway = dx === 0 && dy < 0;
  if (facesAway) stalk();
  pen.line('M40 19L35 12M60 19L65 12', INK, 7);
  if (pen.detailed) pen.line('M37 15L35 12M63 15L65 12', '#fff1c2', 3);
  pen.shape('M35 32H65L67 43H33Z', INK);
  pen.shape('M33 32A17 18 0 0 1 67 32Z', metal, INK);
  if (pen.detailed) {
    pen.line('M39 26Q41 20 46 19', '#ffffff70', 2.5);
    pen.line('M36 37.5H64', '#8d96a8', 2);
  }
  if (!facesAway) stalk();
}

/** Broad at the base, and turned towards its prey. */
export function dalek(pen: Pen, dx: number, dy: number): void {
  if (dx < 0) pen.mirror();
  pen.shape(oval(50, 92, 41, 6), SHADOW);
  if (dx === 0) {
    pen.line(`M34 49L19 ${49 + 7 * dy}M66 49L81 ${49 + 7 * dy}`, INK, 5);
    pen.disc(17, 49 + 8 * dy, 6, INK);
  } else {
    pen.line('M62 50H86', INK, 5);
    pen.shape('M93 42V58Q82 56 82 50Q82 44 93 42Z', INK);
  }
  pen.shape('M31 54H69L82 86H18Z', '#2a2f3b', INK);
  pen.shape('M33 43H67L69 55H31Z', '#414959', INK);
  pen.shape('M16 85H84L86 93H14Z', INK);
  if (pen.detailed) {
    pen.line('M40 46V52M47 46V52M53 46V52M60 46V52', '#8d96a8', 2);
    pen.line('M43 56L39 85M57 56L61 85', INK, 1.5);
  }
  const rows = pen.detailed ? [61.5, 70.5, 79.5] : [64, 78];
  for (const y of rows) {
    const spread = 13 + (y - 60) * 0.36;
    for (const x of [50 - spread, 50, 50 + spread]) pen.disc(x, y, pen.detailed ? 3.4 : 4.2, BRASS);
  }
  head(pen, Math.abs(dx), dy, '#414959', '#4fd8ff');
}

/** The ordinary one's opposite in outline: winged, and narrowing to a jet. */
export function fastDalek(pen: Pen, dx: number, dy: number): void {
  if (dx < 0) pen.mirror();
  pen.shape(oval(50, 94, 20, 4), SHADOW);
  pen.shape('M39 76H61Q60 88 50 96Q40 88 39 76Z', '#35c8ff', '#1463b8', 2);
  pen.shape('M34 44L4 36L9 56L18 54L21 67L38 62ZM66 44L96 36L91 56L82 54L79 67L62 62Z', '#6a2fb8', INK);
  pen.shape('M31 43H69L61 79H39Z', '#2c1950', INK);
  if (pen.detailed) {
    pen.shape('M45 81H55Q54 87 50 90Q46 87 45 81Z', '#ffffff');
    pen.line('M11 43L28 48M89 43L72 48', '#c9a4ff', 2.5);
    for (const x of [38, 62]) pen.disc(x, 50, 2.6, BRASS);
  }
  pen.shape('M55 47L42 63H50L46 76L59 58H51Z', '#ffe14d');
  head(pen, Math.abs(dx), dy, '#472685', '#ff7ae0');
}
