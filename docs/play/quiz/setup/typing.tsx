import { type Choosing, MAX_KEEP_LAST } from './choices.js';

const SWITCHES = [
  ['ignoreAccents', 'Ignore accents: cafe is right for café'],
  ['decimalComma', 'Accept a decimal comma, as in 3,14'],
] as const;

/** The rules that a class in another language may need. */
export function Typing({ choices, onChange }: Choosing) {
  return (
    <details class="card">
      <summary>Accents, commas and options</summary>
      <div class="stack">
        {SWITCHES.map(([rule, label]) => (
          <label key={rule} class="check">
            <input
              type="checkbox"
              checked={choices[rule]}
              onChange={(e) => onChange({ [rule]: e.currentTarget.checked })}
            />
            {label}
          </label>
        ))}
        <label class="field">
          <span>Options that stay last, one on each line</span>
          <textarea
            rows={2}
            maxLength={MAX_KEEP_LAST}
            placeholder="Ninguna de las anteriores"
            value={choices.keepLast}
            onInput={(e) => onChange({ keepLast: e.currentTarget.value })}
          />
        </label>
      </div>
    </details>
  );
}
