import './setup.css';
import {
  BoardRulesError,
  type ClassicRules,
  createGame,
  createHistory,
  parseRules,
  unwrap,
} from 'board-rules/classic';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from '../game/match.js';
import { AMOUNTS, EDITIONS, HOUSE_RULES, type Switch, WAYS_TO_PLAY } from './options.js';
import { type Entrant, NAMES, Seats } from './seats.js';

const DEFAULTS = unwrap(parseRules('classic', {}));

function entrantsOf(last?: Match): readonly Entrant[] {
  if (!last) return NAMES.slice(0, 4).map((name, at) => ({ name, seat: at ? 'trader' : 'person' }));
  return last.history.present.players.map(({ name }, at) => ({ name, seat: last.seats[at] }));
}

/** An empty field is left to its default. */
function rulesIn(form: FormData): ClassicRules {
  const switched = [...WAYS_TO_PLAY, ...HOUSE_RULES].filter(([rule]) => form.has(rule));
  const filled = AMOUNTS.filter(([rule]) => form.get(rule));
  const given = Object.fromEntries([
    ['edition', form.get('edition')],
    ...switched.map(([rule]) => [rule, !DEFAULTS[rule]]),
    ...filled.map(([rule]) => [rule, Number(form.get(rule))]),
  ]);
  return unwrap(parseRules('classic', given));
}

function Switches({ list, rules }: { list: readonly Switch[]; rules: ClassicRules }) {
  return (
    <div class="switches">
      {list.map(([rule, label, hint]) => (
        <label key={rule} class="check">
          <input type="checkbox" name={rule} defaultChecked={rules[rule] !== DEFAULTS[rule]} />
          <span>
            {label} <small class="muted">{hint}</small>
          </span>
        </label>
      ))}
    </div>
  );
}

interface Props {
  /** The game in hand, whose choices are offered again. It stays until another starts. */
  last?: Match;
  onStart(match: Match): void;
  onBack(): void;
}

export function Setup({ last, onStart, onBack }: Props) {
  const [entrants, setEntrants] = useState(entrantsOf(last));
  const [error, setError] = useState('');
  const starter = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => starter.current?.focus({ preventScroll: true }), []);
  const rules = last?.history.present.rules ?? DEFAULTS;
  const [chosen, setChosen] = useState<string>(rules.edition);
  const start = (element: HTMLFormElement) => {
    const form = new FormData(element);
    try {
      const game = createGame({
        variant: 'classic',
        players: entrants.map(({ name }) => name.trim()),
        rules: rulesIn(form),
        seed: `${form.get('seed')}` || undefined,
      });
      onStart({ seats: entrants.map(({ seat }) => seat), history: createHistory(game) });
    } catch (thrown) {
      if (!(thrown instanceof BoardRulesError)) throw thrown;
      setError(thrown.message);
    }
  };
  return (
    <form
      class="setup"
      onSubmit={(event) => {
        event.preventDefault();
        start(event.currentTarget);
      }}
    >
      <header>
        <h1>Classic</h1>
        <p class="muted">
          The whole rulebook: auctions, building, mortgages, trades and debts. People share this
          screen, and bots fill the other seats.
        </p>
      </header>
      <Seats entrants={entrants} onChange={setEntrants} />
      <section class="card stack">
        <h2>Game</h2>
        <div class="amounts">
          <label class="field">
            <span>Edition</span>
            <select
              name="edition"
              value={chosen}
              onChange={(e) => setChosen(e.currentTarget.value)}
            >
              {Object.entries(EDITIONS).map(([edition, label]) => (
                <option key={edition} value={edition}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          {AMOUNTS.map(([rule, label]) => (
            <label key={rule} class="field">
              <span>{label}</span>
              <input
                type="number"
                name={rule}
                defaultValue={`${rules[rule] ?? ''}`}
                placeholder={`${DEFAULTS[rule] ?? 'None'}`}
              />
            </label>
          ))}
          <label class="field">
            <span>Seed</span>
            <input name="seed" placeholder="Random" />
          </label>
        </div>
        <Switches list={WAYS_TO_PLAY} rules={rules} />
      </section>
      <section class="card stack house-rules">
        <h2>House rules</h2>
        <Switches list={HOUSE_RULES} rules={rules} />
      </section>
      <footer class="row">
        <button type="submit" class="primary" ref={starter}>
          Start the game
        </button>
        {last && (
          <button type="button" onClick={onBack}>
            Back to the last game
          </button>
        )}
        <p class="error" role="alert">
          {error}
        </p>
      </footer>
    </form>
  );
}
