import { type AnyClassicView, unwrap } from 'board-rules';
import { builtInBots, seatBot } from 'board-rules/bots';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { awaitedBot, type Match } from './match.js';
import type { GameMove } from './variant.js';

/** Milliseconds before a bot moves, and how many moves it then makes. */
export const PACES = [
  { name: 'slow', delay: 1500, moves: 1 },
  { name: 'normal', delay: 750, moves: 1 },
  { name: 'fast', delay: 200, moves: 1 },
  { name: 'instant', delay: 0, moves: 60 },
] as const;

/** A bidding war is many small moves. */
const AUCTION_HASTE = 4;

/** As a method, it may be a bot that is typed for classic, which plays extended games too. */
type Chooser = { choose(view: AnyClassicView): GameMove }['choose'];

function seatAll({ engine: { variant }, seats, history }: Match): (Chooser | undefined)[] {
  return seats.map((seat, at) => {
    if (seat === 'person') return undefined;
    return seatBot(builtInBots[seat], { game: history.present, player: at + 1, variant });
  });
}

/** Plays the bots' moves as they fall due, unless they are `held` or paused. */
export function useBots(match: Match, onChange: (match: Match) => void, held: boolean) {
  const [pace, setPace] = useState<(typeof PACES)[number]>(PACES[1]);
  const [stopped, setStopped] = useState(false);
  const { recordMove, viewFor } = match.engine;
  const { cursor, moves, present } = match.history;
  const rewound = cursor < moves.length;
  // A bot may remember what it has seen, so after an undo it sits down afresh.
  const choosers = useMemo(() => seatAll(match), [rewound, match.seats]);
  const due = awaitedBot(match) !== undefined;
  // A bot's move would wipe out what can be redone, so it waits to be asked.
  const paused = stopped || (rewound && due);

  const step = (count = 1) => {
    let { history } = match;
    for (let played = 0; played < count; played++) {
      const player = awaitedBot({ ...match, history });
      const move = player && choosers[player - 1]?.(viewFor(history.present, player));
      if (!move) break;
      history = unwrap(recordMove(history, move));
    }
    onChange({ ...match, history });
  };

  // A layout effect, so that a stale timer is gone before it can overwrite a person’s move.
  useLayoutEffect(() => {
    if (!due || paused || held) return;
    const delay = pace.delay / (present.phase.type === 'auction' ? AUCTION_HASTE : 1);
    const timer = setTimeout(() => step(pace.moves), delay);
    return () => clearTimeout(timer);
  }, [match, pace, paused, held]);

  const togglePause = () => {
    setStopped(!paused);
    if (paused && due) step();
  };
  return { due, paused, pace, setPace, togglePause, step };
}

export type Bots = ReturnType<typeof useBots>;
