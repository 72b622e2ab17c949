import { z } from 'zod';
import { buttonType } from '../../core/requests/button.ts';
import { SeasonKey } from '../leaderboards/index.ts';

const what = z.enum(['posts', 'champion']);

export const adminStopButton = buttonType('admin-stop', { what });
export const adminStopSureButton = buttonType('admin-stop-sure', { what });
export const adminSeasonButton = buttonType('admin-season', {
  season: SeasonKey,
  what: z.enum(['ask-end', 'end']),
});
