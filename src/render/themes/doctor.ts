import { type Pen, star } from '../pen.ts';
import type { Mood } from '../scene.ts';

const GREEN = { glow: '#52f08c', coat: '#0f9d4b', shade: '#07542a', scarf: '#fffbe6', skin: '#ffd9b3' };
const YELLOW = { glow: '#fff04d', coat: '#f2c200', shade: '#6b4e00', scarf: '#fffbe6', skin: '#fff3a6' };
const HAIR = '#5c3415';

/** A hat, a long coat and a longer scarf, on the only bright disc of the board so that the eye finds him first. */
export function doctor(pen: Pen, mood: Mood): void {
  const { glow, coat, shade, scarf, skin } = mood === 'captured' ? YELLOW : GREEN;
  if (mood === 'captured') pen.shape(star(12, 48, 40), glow, shade);
  else pen.disc(50, 50, 46.5, glow, shade, 5);

  const hands =
    mood === 'playing'
      ? [
          [27, 75],
          [78, 57],
        ]
      : [
          [19, 48],
          [81, 48],
        ];
  for (const [x = 0, y = 0] of hands) {
    const arm = `M${x < 50 ? 40 : 60} 64L${x} ${y}`;
    pen.line(arm, shade, 12);
    pen.line(arm, coat, 7);
    if (pen.detailed) pen.disc(x, y, 4.5, skin, shade, 2);
  }
  if (pen.detailed && mood === 'playing') {
    pen.line('M79 53L82 43', shade, 4);
    pen.disc(82.5, 41, 3.5, '#ffffff', '#1e7bff', 2);
  }
  pen.line('M43 84V90M57 84V90', shade, 8);
  pen.shape('M37 56H63L70 84H30Z', coat, shade);
  pen.line('M37 59Q50 66 63 59M43 63L41 80', scarf, 7);
  if (pen.detailed) pen.line('M40 69H44.5M39.5 76H44M50 60V65M58 58.5L59 63.5', '#f0762b', 2.5);

  if (pen.detailed)
    for (const [x, y] of [
      [33, 37],
      [67, 37],
      [34, 45],
      [66, 45],
    ] as const)
      pen.disc(x, y, 5.5, HAIR);
  pen.disc(50, 42, 15.5, skin, shade, 2.5);
  pen.shape('M35 28L38 13Q50 9 62 13L65 28Z', coat, shade);
  pen.shape('M25 30Q50 21 75 30Q50 36 25 30Z', coat, shade);
  face(pen, mood, shade);
}

function face(pen: Pen, mood: Mood, ink: string): void {
  if (mood === 'captured') {
    pen.line('M41 38l6 6m0 -6l-6 6M53 38l6 6m0 -6l-6 6', ink, 2.4);
    pen.disc(50, 51, 3, ink);
  } else if (mood === 'won') {
    pen.line('M41 42q3 -5 6 0M53 42q3 -5 6 0', ink, 2.4);
    pen.shape('M43 47H57Q56 54 50 54Q44 54 43 47Z', ink);
  } else {
    for (const x of [44, 56]) pen.disc(x, 41.5, pen.detailed ? 2.3 : 3, ink);
    if (pen.detailed) pen.line('M45 49Q51 53 56 48', ink, 2);
  }
}
