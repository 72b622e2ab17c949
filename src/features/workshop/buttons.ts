import { z } from 'zod';
import { buttonType, Digits, Snowflake } from '../../core/requests/button.ts';
import { LISTS } from './catalogue.ts';

/** `value` is a brush's place in the list, a column, or a row's square. `grid` and `name` are the modals. */
export const editorButton = buttonType('editor', {
  what: z.enum([
    'show',
    'brush',
    'column',
    'row',
    'undo',
    'size',
    'clear',
    'type',
    'grid',
    'test',
    'publish',
    'name',
  ]),
  value: Digits.optional(),
});
export const remixButton = buttonType('remix', { game: Snowflake });
export const levelsButton = buttonType('levels', { list: z.enum([...LISTS, 'mine']), page: Digits });
/** As a menu, its picks are the levels. */
export const levelsChallengeButton = buttonType('levels-challenge', {
  list: z.enum([...LISTS, 'mine']),
  page: Digits,
});
export const sharedLevelButton = buttonType('shared-level', {
  level: z.string().regex(/^\d{1,20}(-\d{1,4})?$/),
  what: z.enum([
    'show',
    'play',
    'like',
    'unlike',
    'post',
    'remix',
    'ask-report',
    'report',
    'ask-remove',
    'remove',
    'approve',
  ]),
});
export const exportLevelsButton = buttonType('export-levels', {});
