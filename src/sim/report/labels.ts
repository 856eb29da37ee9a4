import { isRight } from 'fp-ts/lib/Either.js';
import { type Prepared, parseRules } from '../../core/engine/setup.js';
import { isRecord } from '../../core/model/json.js';
import { canonical } from './fingerprint.js';
import type { ReportLabels } from './report.js';

/** A board or a bank of questions is too long to print, and `setup.rules` tells them apart. */
const MAX_VALUE_LENGTH = 100;

/** The given rules that make a difference. One rule may set another's default, so each is tried. */
function changesIn({ variant, rules }: Prepared, given: Record<string, unknown>): string[] {
  const whole = canonical(rules);
  return Object.keys(given)
    .filter((key) => {
      const without = parseRules(variant, { ...given, [key]: undefined });
      return !(isRight(without) && canonical(without.right) === whole);
    })
    .sort()
    .map((key) => {
      const value = canonical(given[key]);
      return `${key}: ${value.length > MAX_VALUE_LENGTH ? 'custom' : value}`;
    });
}

function unitOf({ variant, rules }: Prepared): string {
  if ('currency' in rules && typeof rules.currency === 'string') return rules.currency;
  return variant.name === 'quiz' ? 'points' : 'game money';
}

export function labelsOf(prepared: Prepared, givenRules: unknown): ReportLabels {
  const changes = isRecord(givenRules) ? changesIn(prepared, givenRules) : [];
  return { rules: changes.join(', ') || 'default', unit: unitOf(prepared) };
}

/** Bots that share a name are told apart by their places in `bots`, from 1. */
export function botLabels(names: readonly string[]): string[] {
  return names.map((name, at) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${at + 1}`,
  );
}
