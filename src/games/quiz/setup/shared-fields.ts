// Checks that both questions and code problems need.

import * as v from 'valibot';

export const allDifferent = <Item>(items: Item[]) => new Set(items).size === items.length;

export const toleranceShape = () => v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)));
