import './tabletop.css';
import { useState } from 'preact/hooks';
import { Confirm } from '../shared/input/confirm.js';
import { useFocusHome } from '../shared/input/focus.js';
import { Board } from './board/board.js';
import { Decision } from './decision/decision.js';
import { Dialogs, type OpenDialog } from './dialogs/dialogs.js';
import type { Match } from './game/match.js';
import { storyOf } from './game/story.js';
import { type BotSettings, useBots } from './game/use-bots.js';
import { useOwner } from './game/use-owner.js';
import { useTable } from './game/use-table.js';
import { Estate } from './panels/estate.js';
import { Log } from './panels/log.js';
import { Players } from './panels/players.js';
import { Toolbar } from './panels/toolbar.js';
import type { Language } from './words/language.js';
// Last, so that it overrides the stylesheets of the parts.
import './phone.css';

interface Props {
  language: Language;
  match: Match;
  botSettings: BotSettings;
  onChange(match: Match): void;
  onNewGame(): void;
}

export function Tabletop({ language, match, botSettings, onChange, onNewGame }: Props) {
  const [dialog, setDialog] = useState<OpenDialog>();
  const { owner, choose } = useOwner(match);
  const open = (next?: OpenDialog) => {
    clearRefusal();
    setDialog(next);
  };
  const { table, question, clearRefusal } = useTable({
    match,
    language,
    showDeed: (square) => open({ type: 'deed', square }),
    onPlayed(next, { player }) {
      onChange(next);
      if (player !== owner) choose(undefined);
      if (dialog?.type !== 'deed') setDialog(undefined);
    },
  });
  const bots = useBots(match, botSettings, onChange, Boolean(dialog || question));
  const home = useFocusHome<HTMLElement>();
  const story = storyOf(match);
  const { words } = language;
  return (
    <div class="tabletop">
      <h1 class="visually-hidden">{words.setup.title}</h1>
      <Board table={table} story={story} />
      <div class="sidebar">
        <Toolbar
          labels={words.toolbar}
          match={match}
          bots={bots}
          onChange={onChange}
          onNewGame={onNewGame}
          onOpen={open}
        />
        <section
          class="card stack decision"
          aria-label={words.decision.title}
          tabIndex={-1}
          ref={home}
        >
          <Decision table={table} bots={bots} onOpen={open} onNewGame={onNewGame} />
        </section>
        <Players table={table} seats={match.seats} chosen={owner} onChoose={choose} />
        <Estate table={table} owner={owner} onTrade={() => open({ type: 'trade', from: owner })} />
      </div>
      <p class="error refusal" role="alert">
        {!dialog && table.refusal}
      </p>
      <Log table={table} story={story} />
      {dialog && <Dialogs table={table} open={dialog} onClose={() => open()} />}
      {question && <Confirm {...question} />}
    </div>
  );
}
