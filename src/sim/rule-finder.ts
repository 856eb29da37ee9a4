import { memoize } from '../core/lookup.js';
import type { AnyVariant } from '../core/variant.js';

export type AnyRule = AnyVariant['moves'][string];

/** Finds a move's rule by a scan, which beats a lookup by key: games list their common moves first. */
export class RuleFinder {
  private readonly types: readonly string[];
  private readonly rules: readonly AnyRule[];

  constructor({ moves }: AnyVariant) {
    this.types = Object.keys(moves);
    this.rules = Object.values(moves);
  }

  find(type: string): AnyRule | undefined {
    const { types } = this;
    for (let at = 0; at < types.length; at++) if (types[at] === type) return this.rules[at];
    return undefined;
  }
}

export const finderFor = /* @__PURE__ */ memoize((variant: AnyVariant) => new RuleFinder(variant));
