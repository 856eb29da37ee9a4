import { AMOUNTS, DEFAULT_RULES, SWITCHES } from '../../classic/setup/options.js';
import { LABELS } from './choices.js';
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
          {Object.entries(LABELS.editions).map(([name, label]) => (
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
          {SWITCHES.map((rule) => (
            <label key={rule} class="check" title={LABELS.switches[rule][1]}>
              <input
                type="checkbox"
                checked={switched.includes(rule)}
                onChange={(e) => turn(rule, e.currentTarget.checked)}
              />
              {LABELS.switches[rule][0]}
            </label>
          ))}
          <div class="pair">
            {AMOUNTS.map((rule) => (
              <label key={rule} class="field">
                <span>{LABELS.amounts[rule]}</span>
                <input
                  type="number"
                  name={`rules.${rule}`}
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
