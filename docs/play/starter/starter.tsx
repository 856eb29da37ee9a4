import {
  createGame,
  createHistory,
  defaultMove,
  describeEvent,
  type History,
  jumpTo,
  loadHistory,
  recordMove,
  type StarterMove,
  type StarterRules,
  type StarterState,
  saveHistory,
  unwrap,
} from 'board-rules/starter';
import { useFocusHome } from '../shared/input/focus.js';
import { type Codec, useStored } from '../shared/storage.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { Board } from './board.js';
import { RulesForm } from './rules-form.js';
import { Table } from './table.js';

export type Run = History<StarterState, StarterMove>;

const codec: Codec<Run> = { read: loadHistory, write: saveHistory };

/** The game has no choices, so it is played to its end at once and then stepped through. */
function runOf(rules: Partial<StarterRules>): Run {
  let run = createHistory(createGame({ variant: 'starter', rules }));
  for (;;) {
    const move = defaultMove(run.present, run.present.current);
    if (!move) return jumpTo(run, 0);
    run = unwrap(recordMove(run, move));
  }
}

const DEFAULT_RUN = runOf({});

export function Starter() {
  const stored = useStored('starter', codec);
  const run = stored.value ?? DEFAULT_RUN;
  const { present: game, cursor, moves } = run;
  const home = useFocusHome<HTMLDivElement>();
  const step = (label: string, to: number, style?: string) => {
    const possible = to !== cursor && to >= 0 && to <= moves.length;
    // Not `disabled`, which would pass the focus, and the next Enter, to another button.
    return (
      <button
        type="button"
        class={style}
        data-repeats
        aria-disabled={!possible}
        onClick={() => possible && stored.set(jumpTo(run, to))}
      >
        {label}
      </button>
    );
  };
  const story = game.events
    .filter(({ type }) => type !== 'turnEnded')
    .map((event) => describeEvent(game, event));
  return (
    <>
      <StorageNotice of={stored} />
      <header>
        <h1>Starter</h1>
        <p class="muted">
          Four squares and no dice. Each player moves a fixed number of steps, buys what is unowned
          and pays rent on the rest.
        </p>
      </header>
      <div class="starter">
        <div class="stack">
          <Board game={game} />
          <RulesForm rules={game.rules} onChange={(rules) => stored.set(runOf(rules))} />
        </div>
        <section class="card stack" aria-label="The game">
          <div class="row" ref={home} tabIndex={-1}>
            {step('Next move', cursor + 1, 'primary')}
            {step('Back', cursor - 1)}
            {step('To the end', moves.length)}
            {step('To the start', 0)}
            <span class="muted progress">
              Move {cursor} of {moves.length}
            </span>
          </div>
          <p class={game.outcome ? 'story over' : 'story'} role="status">
            {story.join(' ') || 'Everyone starts on Go.'}
          </p>
          <Table run={run} />
          <p class="muted">
            Under each property is its owner: 0 is nobody
            {game.players.map(({ id, name }) => `, ${id} is ${name}`).join('')}.
          </p>
        </section>
      </div>
    </>
  );
}
