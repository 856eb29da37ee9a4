import { defaultsOf, isEditionName, switchesOf } from '../game/editions.js';
import type { Match } from '../game/match.js';
import { SHIPPED, type ShippedName } from '../game/variant.js';
import type { Words } from '../words/en.js';
import { editionOf, OUR_TOWN } from './new-match.js';
import { AMOUNTS, DEFAULT_RULES, HOUSE_RULES, type Switch, WAYS_TO_PLAY } from './options.js';

interface Props {
  labels: Words['setup'];
  last?: Match;
  edition: string;
  onEdition(edition: string): void;
}

export function RulesFields({ labels, last, edition, onEdition }: Props) {
  const defaults = defaultsOf(edition);
  // Junior and Mega have amounts of their own, so the amounts of another game are not carried over.
  const scaleOf = (name: string) => (isEditionName(name) ? name : 'classic');
  const rules =
    last && scaleOf(editionOf(last)) === scaleOf(edition) ? last.history.present.rules : defaults;
  const box = (name: Switch | ShippedName, ticked = false) => (
    <label key={name} class="check">
      <input type="checkbox" name={name} defaultChecked={ticked} />
      <span>
        {labels.switches[name][0]} <small class="muted">{labels.switches[name][1]}</small>
      </span>
    </label>
  );
  const ruleBox = (rule: Switch) =>
    switchesOf(edition).includes(rule) && box(rule, rules[rule] !== DEFAULT_RULES[rule]);
  return (
    <>
      <section class="card stack">
        <h2>{labels.game}</h2>
        <div class="amounts">
          <label class="field">
            <span>{labels.edition}</span>
            <select
              name="edition"
              value={edition}
              onChange={(e) => onEdition(e.currentTarget.value)}
            >
              {Object.entries({ ...labels.editions, [OUR_TOWN]: labels.town }).map(
                ([name, label]) => (
                  <option key={name} value={name}>
                    {label}
                  </option>
                ),
              )}
            </select>
          </label>
          {AMOUNTS.map((rule) => (
            <label key={`${scaleOf(edition)} ${rule}`} class="field">
              <span>{labels.amounts[rule]}</span>
              <input
                type="number"
                name={`rules.${rule}`}
                defaultValue={`${rules[rule] ?? ''}`}
                placeholder={`${defaults[rule] ?? labels.none}`}
              />
            </label>
          ))}
          <label class="field">
            <span>{labels.seed}</span>
            <input name="seed" placeholder={labels.random} />
          </label>
        </div>
        {edition === OUR_TOWN && <p class="muted">{labels.townRules}</p>}
        {isEditionName(edition) && <p class="muted">{labels.editionRules[edition]}</p>}
        <div class="switches">{WAYS_TO_PLAY.map(ruleBox)}</div>
      </section>
      <section class="card stack house-rules">
        <h2>{labels.houseRules}</h2>
        <div class="switches">{HOUSE_RULES.map(ruleBox)}</div>
        <h2>{labels.extensions}</h2>
        <div class="switches">
          {SHIPPED.map(({ name }) => box(name, last?.engine.extensions.includes(name)))}
        </div>
      </section>
    </>
  );
}
