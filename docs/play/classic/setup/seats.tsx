import { builtInBots } from 'board-rules/bots';
import { Token } from '../../shared/token.js';
import { isSeat, type Seat } from '../game/match.js';

export interface Entrant {
  readonly name: string;
  readonly seat: Seat;
}

export const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay'];

const MOST = NAMES.length;

interface Props {
  entrants: readonly Entrant[];
  onChange(entrants: readonly Entrant[]): void;
}

export function Seats({ entrants, onChange }: Props) {
  const edit = (at: number, change: Partial<Entrant>) =>
    onChange(entrants.with(at, { ...entrants[at], ...change }));
  const resize = (count: number) => {
    const spare = NAMES.filter((name) => entrants.every((entrant) => entrant.name !== name));
    const added = spare.map((name): Entrant => ({ name, seat: 'trader' }));
    onChange([...entrants, ...added].slice(0, count));
  };
  return (
    <section class="card stack">
      <label class="row seat-count">
        <h2>Players</h2>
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
            aria-label={`Name of player ${at + 1}`}
            required
            maxLength={24}
            value={name}
            onInput={(e) => edit(at, { name: e.currentTarget.value })}
          />
          <select
            aria-label={`Who plays player ${at + 1}`}
            value={seat}
            onChange={({ currentTarget: { value } }) => isSeat(value) && edit(at, { seat: value })}
          >
            <option value="person">Person</option>
            {Object.keys(builtInBots).map((bot) => (
              <option key={bot} value={bot}>
                Bot: {bot}
              </option>
            ))}
          </select>
        </div>
      ))}
    </section>
  );
}
