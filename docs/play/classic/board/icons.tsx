/** Outlines on a 24 by 24 grid. */
const OUTLINES: Partial<Record<string, string>> = {
  go: 'M22 12H3m7-6-7 6 7 6',
  station:
    'M8 3h8a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3M5 11h14M12 3v8M9 14.5h.01M15 14.5h.01M8 18l-2 3m10-3 2 3',
  utility: 'M13 2 5 14h6l-1 8 9-13h-6z',
  chance: 'M7 8a5 5 0 1 1 7.5 4.3C13 13.2 12 14 12 16m0 4.5v.01',
  communityChest: 'M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7m4 0h7M10 10h4v5h-4z',
  tax: 'M5 2v20l3.5-2 3.5 2 3.5-2 3.5 2V2zM9 15l6-8M9 8h.01M15 14h.01',
  jail: 'M3 3h18v18H3zM7.5 3v18M12 3v18M16.5 3v18',
  freeParking: 'M12 2a10 10 0 1 0 .01 0M9.5 17V7H13a3 3 0 0 1 0 6H9.5',
  goToJail: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
};

const DROP = 'M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13';

/** For any extension's square. */
const STAR = 'm12 3 2.7 6 6.3.6-4.8 4.3L17.6 20 12 16.8 6.4 20l1.4-6.1L3 9.6 9.3 9z';

export function Icon({ kind, name = '' }: { kind: string; name?: string }) {
  const outline = kind === 'utility' && /Water|Agua/.test(name) ? DROP : (OUTLINES[kind] ?? STAR);
  if (kind === 'street') return null;
  return (
    <svg class={`icon icon-${kind}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}
