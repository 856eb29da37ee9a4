import type { Check } from '../trial.js';
import type { CheckName } from '../types.js';
import { mutablePath, roundTrip, sameSeed } from './agreement.js';
import { junk } from './junk.js';
import { cycles, payments } from './money.js';
import { awaiting, legalMoves } from './progress.js';
import { secrets } from './secrets.js';
import { frozen, growth, unshared, untouched } from './structure.js';

/** A check under its name. Only a `dear` one is left out of some moves by `auditEvery`. */
export interface NamedCheck {
  readonly name: CheckName;
  readonly check: Check;
  readonly dear?: true;
}

/** Causes come before their symptoms: a shared object, before the two paths that it parts. */
export const CHECKS: readonly NamedCheck[] = [
  { name: 'frozen', check: frozen },
  { name: 'unshared', check: unshared },
  { name: 'untouched', check: untouched, dear: true },
  { name: 'same-seed', check: sameSeed, dear: true },
  { name: 'mutable-path', check: mutablePath },
  { name: 'payments', check: payments },
  { name: 'cycles', check: cycles },
  { name: 'awaiting', check: awaiting },
  { name: 'legal-moves', check: legalMoves, dear: true },
  { name: 'round-trip', check: roundTrip, dear: true },
  { name: 'secrets', check: secrets, dear: true },
  { name: 'junk', check: junk, dear: true },
  { name: 'growth', check: growth, dear: true },
];
