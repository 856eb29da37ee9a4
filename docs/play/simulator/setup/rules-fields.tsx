import { AMOUNTS, EDITIONS } from '../../classic/setup/options.js';
import { DEFAULT_RULES, SWITCHES } from './choices.js';
import type { FieldsProps } from './form.js';

export function RulesFields({ choices: { edition, switched, amounts }, onChange }: FieldsProps) {
  const changes = switched.length + Object.values(amounts).filter(Boolean).length;
  const turn = (rule: string, on: boolean) =>
    onChange({ switched: on ? [...switched, rule] : switched.filter((other) => other !== rule) });
  return (
    <div class="stack rules">
      <label class="row spread">
        <strong>Edition</strong>
        <select value={edition} onChange={(e) => onChange({ edition: e.currentTarget.value })}>
          {Object.entries(EDITIONS).map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <details>
        <summary>
          House rules <span class="muted">{changes > 0 ? `${changes} chosen` : 'none'}</span>
        </summary>
        <div class="stack">
          {SWITCHES.map(([rule, label, hint]) => (
            <label key={rule} class="check" title={hint}>
              <input
                type="checkbox"
                checked={switched.includes(rule)}
                onChange={(e) => turn(rule, e.currentTarget.checked)}
              />
              {label}
            </label>
          ))}
          <div class="pair">
            {AMOUNTS.map(([rule, label]) => (
              <label key={rule} class="field">
                <span>{label}</span>
                <input
                  type="number"
                  step="any"
                  placeholder={`${DEFAULT_RULES[rule] ?? 'None'}`}
                  value={amounts[rule] ?? ''}
                  onInput={(e) =>
                    onChange({ amounts: { ...amounts, [rule]: e.currentTarget.value } })
                  }
                />
              </label>
            ))}
          </div>
        </div>
      </details>
    </div>
  );
}
