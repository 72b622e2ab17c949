// What the gardens add, in the illustrated theme.
import { oval, type Pen } from '../pen.ts';

/** A wet patch that nearly fills its square, so that it shows round whatever stands in it. */
export function mud(pen: Pen, variant: number): void {
  if (variant % 2) pen.mirror();
  pen.shape(
    'M4 50Q2 22 24 20Q30 2 54 7Q72 2 80 20Q99 28 94 52Q99 76 76 82Q66 99 44 93Q20 97 17 76Q3 70 4 50Z',
    '#8f6a3f',
  );
  pen.shape(oval(50, 52, 31, 24), '#6e4d2a');
  pen.line(variant < 2 ? 'M32 48Q42 40 54 44' : 'M46 62Q58 66 68 56', '#c9ad85', 5);
  if (pen.detailed) pen.shape(oval(90, 10, 5, 5) + oval(9, 89, 4, 4), '#8f6a3f');
}

/** A mound with a hole, from which its owner peers. */
export function molehill(pen: Pen): void {
  const edge = '#4a2c12';
  pen.shape('M5 86Q12 44 32 38H68Q88 44 95 86Q50 98 5 86Z', '#b0753a', edge, 4);
  pen.shape(oval(50, 44, 27, 13), '#24140a');
  pen.shape('M34 50Q32 14 50 14T66 50Q50 58 34 50Z', '#6d6480', edge, 3);
  pen.disc(50, 37, 6.5, '#ff9db4');
  pen.line('M40 28L45 29M55 29L60 28', '#24140a', 3);
  if (pen.detailed) pen.line('M24 72H25M44 80H45M68 70H69M78 80H79', '#dba768', 6);
}

/** A plaster gnome, who has seen nothing. */
export function gnome(pen: Pen): void {
  const edge = '#1d1a4a';
  pen.shape('M24 94Q20 60 36 54H64Q80 60 76 94Z', '#2f7fe0', edge, 4);
  pen.shape('M30 46Q28 70 50 86Q72 70 70 46Z', '#ffffff', edge, 3);
  pen.shape('M24 48Q42 30 52 5Q62 28 76 48Q50 40 24 48Z', '#9b4fe0', edge, 4);
  pen.disc(50, 51, 8, '#ffb894', edge, 2.5);
}
