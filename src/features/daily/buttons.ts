import { buttonType, Snowflake } from '../../core/requests/button.ts';
import { IsoDay } from '../../core/shapes.ts';

export const dailyButton = buttonType('daily', {});
export const shareButton = buttonType('share', { game: Snowflake });
export const practiceButton = buttonType('practice', { game: Snowflake });
/** With no day, yesterday's. */
export const pastButton = buttonType('past', { day: IsoDay.optional() });
export const solutionButton = buttonType('solution', { day: IsoDay });
export const copyDailyButton = buttonType('copy-daily', { day: IsoDay });
