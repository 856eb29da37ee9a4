import { defaultsOf, switchesOf } from '../../classic/game/editions.js';
import { AMOUNTS } from '../../classic/setup/options.js';
import { LABELS, switchesOn } from './choices.js';
import type { FieldsProps } from './form.js';

export function RulesFields({ choices, onChange }: FieldsProps) {
  const { edition, inTeams, bots, switched, amounts } = choices;
  const choose = (chosen: string) =>
    onChange({ edition: chosen, bots: bots.slice(0, defaultsOf(chosen).maxPlayers) });
  const changes = switchesOn(choices).length + Object.values(amounts).filter(Boolean).length;
  const turn = (rule: string, on: boolean) =>
    onChange({ switched: on ? [...switched, rule] : switched.filter((other) => other !== rule) });
  return (
    <div class="stack rules">
      <label class="row spread">
        <strong>Edition</strong>
        <select value={edition} onChange={(e) => choose(e.currentTarget.value)}>
          {Object.entries(LABELS.editions).map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label class="check" title={LABELS.switches.teams[1]}>
        <input type="checkbox" checked={inTeams} onChange={() => onChange({ inTeams: !inTeams })} />
        Teams: odd seats against even
      </label>
      <details>
        <summary>
          House rules <span class="muted">{changes > 0 ? `${changes} chosen` : 'none'}</span>
        </summary>
        <div class="stack">
          {switchesOf(edition).map((rule) => (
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
                  placeholder={`${defaultsOf(edition)[rule] ?? 'None'}`}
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
