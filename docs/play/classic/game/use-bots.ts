import { type AnyClassicView, unwrap } from 'board-rules';
import { builtInBots, seatBot } from 'board-rules/bots';
import { right } from 'fp-ts/lib/Either.js';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { type Codec, useStored } from '../../shared/storage.js';
import { awaitedBot, type Match } from './match.js';
import type { GameMove } from './variant.js';

/** Milliseconds before a bot moves, and how many moves it then makes. */
export const PACES = [
  { name: 'slow', delay: 1500, moves: 1 },
  { name: 'normal', delay: 750, moves: 1 },
  { name: 'fast', delay: 200, moves: 1 },
  { name: 'instant', delay: 0, moves: 60 },
] as const;

const settingsShape = v.object({ paused: v.boolean(), pace: v.string() });

type Settings = v.InferOutput<typeof settingsShape>;

const settingsCodec: Codec<Settings> = {
  read: (text) => right(v.parse(settingsShape, JSON.parse(text))),
  write: JSON.stringify,
};

/** Every open tab plays the bots' moves, so all tabs must share the pause and the pace. */
export function useBotSettings() {
  const { value = { paused: false, pace: 'normal' }, set } = useStored(
    'classic-bots',
    settingsCodec,
  );
  return { ...value, change: (changed: Partial<Settings>) => set({ ...value, ...changed }) };
}

export type BotSettings = ReturnType<typeof useBotSettings>;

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
export function useBots(
  match: Match,
  settings: BotSettings,
  onChange: (match: Match) => void,
  held: boolean,
) {
  const pace = PACES.find(({ name }) => name === settings.pace) ?? PACES[1];
  const { recordMove, viewFor } = match.engine;
  const { cursor, moves, present } = match.history;
  const rewound = cursor < moves.length;
  // A bot may remember what it has seen, so after an undo it sits down afresh.
  const choosers = useMemo(() => seatAll(match), [rewound, match.seats]);
  const due = awaitedBot(match) !== undefined;
  // A bot's move would wipe out what can be redone, so it waits to be asked.
  const paused = settings.paused || (rewound && due);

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
    settings.change({ paused: !paused });
    if (paused && due) step();
  };
  const setPace = (name: string) => settings.change({ pace: name });
  return { due, paused, pace, setPace, togglePause, step };
}

export type Bots = ReturnType<typeof useBots>;
