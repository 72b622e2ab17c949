import { configFor } from './stryker.js';

export default configFor('rules', [
  'src/core/tables/*.ts',
  'src/core/{allowance,downtime/deadlines,people/erase,people/resets}.ts',
  'src/features/{play,daily}/results.ts',
  'src/features/play/settlement.ts',
  'src/features/duel/rating.ts',
  'src/features/tournament/formats/*.ts',
  'src/features/leaderboards/{reading,podiums}.ts',
  'src/features/seasons/{champion,choices,posts,rollover}.ts',
]);
