import type { Problem } from '../core/model/errors.js';

/** What can be wrong with the settings of an extension that ships. Each text follows the field's path. */
const PROBLEMS = {
  'bad-sides': 'must list each player from 1 to {limit} once',
  'past-max-players': 'lists more players than rules.maxPlayers',
};

export type ExtensionProblemCode = keyof typeof PROBLEMS;

export const extensionProblem = (code: ExtensionProblemCode): Problem => ({
  code,
  text: PROBLEMS[code],
});
