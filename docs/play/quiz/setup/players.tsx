import { nextOnEnter } from '../../shared/input/fields.js';
import { Token } from '../../shared/token.js';
import { MAX_NAME, MAX_PLAYERS, nameOf } from './choices.js';

interface Props {
  names: readonly string[];
  onChange(names: string[]): void;
}

export function Players({ names, onChange }: Props) {
  const seat = (size: number) => onChange(Array.from({ length: size }, (_, at) => names[at] ?? ''));
  return (
    <section class="card stack">
      <fieldset class="head-count">
        <legend>
          <h2>Players or teams</h2>
        </legend>
        {Array.from({ length: MAX_PLAYERS }, (_, at) => at + 1).map((size) => (
          <label key={size} class="check pick">
            <input
              type="radio"
              name="players"
              checked={size === names.length}
              onChange={() => seat(size)}
            />
            {size}
          </label>
        ))}
      </fieldset>
      {names.map((name, at) => (
        <div key={at} class="seat">
          <Token player={{ id: at + 1, name: nameOf(name, at) }} />
          <input
            aria-label={`Name ${at + 1}`}
            name={`players.${at}`}
            onKeyDown={nextOnEnter}
            placeholder={nameOf('', at)}
            maxLength={MAX_NAME}
            value={name}
            onInput={(e) => onChange(names.with(at, e.currentTarget.value))}
          />
        </div>
      ))}
    </section>
  );
}
