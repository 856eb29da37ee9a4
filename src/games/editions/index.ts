/**
 * Junior and Mega, as extensions of classic. They import only what any user can import, so they are
 * also examples to copy. Their Spanish is model-written.
 *
 * @module board-rules/editions
 */
export { junior, juniorOptions } from './junior/index.js';
export { mega, megaOptions } from './mega/index.js';
