import { builtInBots } from 'board-rules/bots';
import { nextOnEnter } from '../../shared/input/fields.js';
import { Token } from '../../shared/token.js';
import { isSeat, type Seat } from '../game/match.js';
import type { Words } from '../words/en.js';
import { DEFAULT_RULES } from './options.js';

export interface Entrant {
  readonly name: string;
  readonly seat: Seat;
}

export const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal'];

/** The page's own limit: what fits a phone. */
export const MAX_NAME = 24;

/** The log and the board tell players apart by name, so “Ada” and “ada ” may not both play. */
export function isTaken(name: string, others: readonly Pick<Entrant, 'name'>[]): boolean {
  const plain = (text: string) => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(name) !== '' && others.some((other) => plain(other.name) === plain(name));
}

const MOST = DEFAULT_RULES.maxPlayers;
const SEATS = ['person', ...Object.keys(builtInBots)].filter(isSeat);

interface Props {
  labels: Words['setup'];
  entrants: readonly Entrant[];
  onChange(entrants: readonly Entrant[]): void;
}

export function Seats({ labels, entrants, onChange }: Props) {
  const edit = (at: number, change: Partial<Entrant>) =>
    onChange(entrants.with(at, { ...entrants[at], ...change }));
  const resize = (count: number) => {
    const spare = NAMES.filter((name) => !isTaken(name, entrants));
    const added = spare.map((name): Entrant => ({ name, seat: 'trader' }));
    onChange([...entrants, ...added].slice(0, count));
  };
  return (
    <section class="card stack">
      <label class="row spread">
        <h2>{labels.players}</h2>
        <select value={entrants.length} onChange={(e) => resize(Number(e.currentTarget.value))}>
          {Array.from({ length: MOST - 1 }, (_, at) => (
            <option key={at}>{at + 2}</option>
          ))}
        </select>
      </label>
      {entrants.map(({ name, seat }, at) => (
        <div key={at} class="seat">
          <Token player={{ id: at + 1, name }} />
          <input
            aria-label={labels.name(at + 1)}
            name={`players.${at}`}
            onKeyDown={nextOnEnter}
            required
            maxLength={MAX_NAME}
            value={name}
            onInput={(e) => edit(at, { name: e.currentTarget.value })}
          />
          <select
            aria-label={labels.whoPlays(at + 1)}
            value={seat}
            onChange={({ currentTarget: { value } }) => isSeat(value) && edit(at, { seat: value })}
          >
            {SEATS.map((option) => (
              <option key={option} value={option}>
                {labels.seat(option)}
              </option>
            ))}
          </select>
        </div>
      ))}
    </section>
  );
}
