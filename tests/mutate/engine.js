import { configFor } from './stryker.js';

export default configFor('engine', ['src/engine/*.ts']);
