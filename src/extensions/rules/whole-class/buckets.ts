// A move copies each list that it changes. With one list for the whole class, an answer would cost
// more as the class grew. So the entries are spread over short lists, by a hash of the member's id.

const BUCKET_COUNT = 32;

/** Entries for members, in several short lists. `flat()` gives them all. */
export type Buckets<Entry> = readonly (readonly Entry[])[];

export const emptyBuckets = (): never[][] => Array.from({ length: BUCKET_COUNT }, () => []);

export function bucketOf(member: string): number {
  let hash = 0;
  for (let at = 0; at < member.length; at++) {
    hash = (hash * 11 + member.charCodeAt(at)) % BUCKET_COUNT;
  }
  return hash;
}

export function entryOf<Entry extends { readonly member: string }>(
  buckets: Buckets<Entry>,
  member: string,
): Entry | undefined {
  return buckets[bucketOf(member)].find((entry) => entry.member === member);
}

export const areBucketsSound = (buckets: Buckets<{ readonly member: string }>): boolean =>
  buckets.length === BUCKET_COUNT &&
  buckets.every((bucket, at) => bucket.every(({ member }) => bucketOf(member) === at));
