import { isLeft } from 'board-rules';
import { createNarrator } from 'board-rules/display';
import { flatMap } from 'fp-ts/lib/Either.js';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Language } from '../words/language.js';
import { isPerson, type Match } from './match.js';
import type { Table } from './table.js';
import type { Game, GameMove } from './variant.js';
import { warningOf } from './warning.js';

/** How long the reason for a refused move stays up. */
const REFUSAL_MS = 6000;

interface Options {
  match: Match;
  language: Language;
  onPlayed(match: Match, move: GameMove): void;
  showDeed(square: number): void;
}

/** The table, and any drastic move that is waiting to be confirmed. */
export function useTable({ match, language: { locale, words }, onPlayed, showDeed }: Options) {
  const { engine, history } = match;
  const game = history.present;
  const narrator = useMemo(() => createNarrator(locale, [engine.variant]), [locale, engine]);
  const [refusal, setRefusal] = useState<{ text: string }>();
  const [asked, setAsked] = useState<{ game: Game; move: GameMove; warning: string }>();

  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const play = (move: GameMove, confirmed = false, label?: string) => {
    const played = engine.recordMove(history, move);
    if (isLeft(played))
      return setRefusal({ text: narrator.describeError(game, played.left, label) });
    setRefusal(undefined);
    const warning = confirmed ? undefined : warningOf(table, move);
    if (warning) setAsked({ game, move, warning });
    else onPlayed({ ...match, history: played.right }, move);
  };
  const playBoth = (first: GameMove, second: GameMove) => {
    const played = flatMap(engine.recordMove(history, first), (next) =>
      engine.recordMove(next, second),
    );
    if (isLeft(played)) setRefusal({ text: narrator.describeError(game, played.left) });
    else onPlayed({ ...match, history: played.right }, second);
  };
  const table: Table = {
    game,
    engine,
    narrator,
    words,
    money: (amount) => narrator.formatMoney(game, amount),
    isPerson: (player) => isPerson(match, player),
    play: (move, label) => play(move, false, label),
    playBoth,
    refusal: refusal?.text,
    showDeed,
  };
  // A question lapses if the game moves on, as it may in another tab.
  const question = asked?.game === game && {
    warning: asked.warning,
    label: narrator.describeMove(game, asked.move),
    cancel: words.cancel,
    onConfirm: () => play(asked.move, true),
    onClose: () => setAsked(undefined),
  };
  return { table, question, clearRefusal: () => setRefusal(undefined) };
}
