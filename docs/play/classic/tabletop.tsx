import './tabletop.css';
import {
  awaiting,
  type ClassicMove,
  isLeft,
  type PlayerId,
  type RuleError,
  recordMove,
} from 'board-rules/classic';
import { useEffect, useState } from 'preact/hooks';
import { useFocusHome } from '../shared/focus.js';
import { Board } from './board/board.js';
import { isPerson, type Match } from './game/match.js';
import { storyOf } from './game/story.js';
import type { Table } from './game/table.js';
import { useBots } from './game/use-bots.js';
import { Decision } from './panels/decision.js';
import { DeedDialog } from './panels/deed-dialog.js';
import { Estate } from './panels/estate.js';
import { Log } from './panels/log.js';
import { Players } from './panels/players.js';
import { Toolbar } from './panels/toolbar.js';
import { TradeDialog } from './panels/trade-dialog.js';

/** How long the reason for a refused move stays up. */
const REFUSAL_MS = 6000;

interface Props {
  match: Match;
  onChange(match: Match): void;
  onNewGame(): void;
}

/** The person who is awaited, or else the first who is still in, or else whoever has the turn. */
function likeliestOwner(match: Match): PlayerId {
  const game = match.history.present;
  const playing = game.players.filter(({ bankrupt }) => !bankrupt).map(({ id }) => id);
  return [...awaiting(game), ...playing].find((id) => isPerson(match, id)) ?? game.current;
}

export function Tabletop({ match, onChange, onNewGame }: Props) {
  const game = match.history.present;
  const [dialog, setDialog] = useState<{ deed?: number; trader?: PlayerId }>();
  const [refused, setRefused] = useState<RuleError>();
  const [chosen, setChosen] = useState<{ over: PlayerId; owner: PlayerId }>();
  const bots = useBots(match, onChange, dialog !== undefined);
  const home = useFocusHome<HTMLElement>();
  const story = storyOf(match.history);

  useEffect(() => {
    const timer = setTimeout(() => setRefused(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);

  const likeliest = likeliestOwner(match);
  const owner = chosen?.over === likeliest ? chosen.owner : likeliest;
  const open = (next?: typeof dialog) => {
    setRefused(undefined);
    setDialog(next);
  };
  const table: Table = {
    game,
    isPerson: (player) => isPerson(match, player),
    refusal: refused?.message,
    showDeed: (deed) => open({ deed }),
    play(move: ClassicMove) {
      const played = recordMove(match.history, move);
      if (isLeft(played)) return setRefused(played.left);
      setRefused(undefined);
      onChange({ ...match, history: played.right });
      if (move.type === 'offerTrade') open();
    },
  };

  return (
    <div class="tabletop">
      <h1 class="visually-hidden">Classic</h1>
      <Board table={table} story={story} />
      <div class="sidebar">
        <Toolbar match={match} bots={bots} onChange={onChange} onNewGame={onNewGame} />
        <section class="card stack decision" aria-label="Next move" tabIndex={-1} ref={home}>
          <Decision table={table} bots={bots} onNewGame={onNewGame} />
        </section>
        <Players
          match={match}
          chosen={owner}
          onChoose={(id) => setChosen({ over: likeliest, owner: id })}
        />
        <Estate table={table} owner={owner} onTrade={() => open({ trader: owner })} />
      </div>
      <p class="error refusal" role="alert">
        {!dialog && table.refusal}
      </p>
      <Log game={game} story={story} />
      {dialog?.deed !== undefined && (
        <DeedDialog table={table} square={dialog.deed} onClose={() => open()} />
      )}
      {dialog?.trader && <TradeDialog table={table} from={dialog.trader} onClose={() => open()} />}
    </div>
  );
}
