/** By face: which cells of a three-by-three grid hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[face - 1]?.map((cell) => (
        <circle key={cell} cx={11 + (cell % 3) * 9} cy={11 + Math.floor(cell / 3) * 9} r="3.4" />
      ))}
    </svg>
  );
}
