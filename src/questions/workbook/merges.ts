import { columnOf } from '../tables/columns/headings.js';
import type { Merge } from '../tables/types.js';

const MERGE = /<(?:\w{1,30}:)?mergeCell ref=["']([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})/g;

export function* mergesIn(xml: string): Iterable<Merge> {
  for (const [, letters, top, bottom] of xml.matchAll(MERGE)) {
    yield { column: columnOf(letters) ?? 0, top: Number(top), bottom: Number(bottom) };
  }
}
