import type { SpeedDieFace } from 'board-rules/classic';

/** The cells of a three by three grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PICTURES = { bus: 'BUS', mrMonopoly: 'Mr M' };

export function Die({ face, speed }: { face: SpeedDieFace; speed?: boolean }) {
  const pips = typeof face === 'number' ? PIPS[face - 1] : undefined;
  const text = typeof face === 'number' ? `${face}` : PICTURES[face];
  return (
    <svg class={speed ? 'die speed' : 'die'} viewBox="0 0 40 40" role="img" aria-label={text}>
      <rect width="40" height="40" rx="8" />
      {pips?.map((cell) => (
        <circle key={cell} cx={10 + 10 * (cell % 3)} cy={10 + 10 * Math.floor(cell / 3)} r="3.6" />
      )) ?? (
        <text x="20" y="25">
          {text}
        </text>
      )}
    </svg>
  );
}
