import type { Check } from '../trial.js';
import type { CheckName } from '../types.js';
import { mutablePath, roundTrip, sameSeed } from './agreement.js';
import { junk } from './junk.js';
import { cycles, payments } from './money.js';
import { awaiting, legalMoves } from './progress.js';
import { secrets } from './secrets.js';
import { frozen, growth, unshared, untouched } from './structure.js';

/** A check under its name. Only a `slow` one is left out of some moves by `auditEvery`. */
export interface NamedCheck {
  readonly name: CheckName;
  readonly check: Check;
  readonly slow?: true;
}

/** Causes come before their symptoms: a shared object, before the two paths that it parts. */
export const CHECKS: readonly NamedCheck[] = [
  { name: 'frozen', check: frozen },
  { name: 'unshared', check: unshared },
  { name: 'untouched', check: untouched, slow: true },
  { name: 'same-seed', check: sameSeed, slow: true },
  { name: 'mutable-path', check: mutablePath },
  { name: 'payments', check: payments },
  { name: 'cycles', check: cycles },
  { name: 'awaiting', check: awaiting },
  { name: 'legal-moves', check: legalMoves, slow: true },
  { name: 'round-trip', check: roundTrip, slow: true },
  { name: 'secrets', check: secrets, slow: true },
  { name: 'junk', check: junk, slow: true },
  { name: 'growth', check: growth, slow: true },
];
