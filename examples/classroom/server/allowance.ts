/** Gives a function that says whether one more request may pass: `burst` at once, then `perSecond`. */
export function createAllowance(burst: number, perSecond: number): () => boolean {
  let left = burst;
  let countedAt = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) * perSecond) / 1000);
    countedAt = now;
    if (left < 1) return false;
    left--;
    return true;
  };
}
