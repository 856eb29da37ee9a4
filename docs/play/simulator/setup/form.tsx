import './form.css';
import type { BotName } from 'board-rules/bots';
import { isLeft } from 'board-rules/classic';
import { useState } from 'preact/hooks';
import { DEFAULT_RULES } from '../../classic/setup/options.js';
import { fieldError } from '../../shared/input/fields.js';
import { colourOf } from '../../shared/token.js';
import { BaselineField, canCompare } from './baseline-field.js';
import { type Choices, isBotName, type Plan, parseChoices } from './choices.js';
import { RulesFields } from './rules-fields.js';

/** The page's own limit: hours of play, in one worker. */
const MAX_GAMES = 10_000_000;
const TABLE_SIZES = Array.from({ length: DEFAULT_RULES.maxPlayers - 1 }, (_, at) => at + 2);

const BOTS: Record<BotName, string> = {
  expert: 'plays by the odds',
  trader: 'builds and trades',
  passive: 'only buys',
  random: 'any legal move',
};

export interface FieldsProps {
  choices: Choices;
  onChange(change: Partial<Choices>): void;
}

function BotFields({ choices: { bots, rotateSeats }, onChange }: FieldsProps) {
  const seat = (length: number) =>
    onChange({ bots: Array.from({ length }, (_, at) => bots[at] ?? 'trader') });
  return (
    <>
      <label class="row spread">
        <strong>Bots</strong>
        <select value={bots.length} onChange={(e) => seat(Number(e.currentTarget.value))}>
          {TABLE_SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      {bots.map((bot, at) => (
        <div key={at} class="bot">
          <span class="token" style={{ background: colourOf(at + 1) }} aria-hidden="true">
            {at + 1}
          </span>
          <select
            aria-label={`Bot ${at + 1}`}
            value={bot}
            onChange={({ currentTarget: { value } }) =>
              isBotName(value) && onChange({ bots: bots.with(at, value) })
            }
          >
            {Object.entries(BOTS).map(([name, habit]) => (
              <option key={name} value={name}>
                {name}: {habit}
              </option>
            ))}
          </select>
        </div>
      ))}
      <label class="check">
        <input
          type="checkbox"
          checked={rotateSeats}
          onChange={() => onChange({ rotateSeats: !rotateSeats })}
        />
        Rotate seats between games
      </label>
    </>
  );
}

interface Props {
  last: Plan;
  onRun(plan: Plan): void;
}

export function Form({ last, onRun }: Props) {
  const [choices, setChoices] = useState(last.choices);
  const [wanted, setWanted] = useState('');
  const [error, setError] = useState('');
  const change = (changed: Partial<Choices>) => setChoices((now) => ({ ...now, ...changed }));
  // “Nothing” was the choice for the rules and bots of that moment, so a change offers a comparison again.
  const changeSide = (changed: Partial<Choices>) => {
    change(changed);
    if (wanted === 'Nothing') setWanted('');
  };
  const baselines = [
    { name: 'The last run', choices: last.choices },
    ...(last.baseline ? [{ name: 'The same baseline', choices: last.baseline }] : []),
  ].filter((earlier) => !isLeft(parseChoices(choices)) && canCompare(earlier.choices, choices));
  const baseline =
    wanted === 'Nothing'
      ? undefined
      : (baselines.find(({ name }) => name === wanted) ?? baselines.at(0));
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const rules = parseChoices(choices);
    setError(isLeft(rules) ? fieldError(event.currentTarget, rules.left) : '');
    if (!isLeft(rules)) onRun({ choices, baseline: baseline?.choices });
  };
  return (
    <form class="card stack experiment" aria-label="Experiment" onSubmit={submit}>
      <BotFields choices={choices} onChange={changeSide} />
      <RulesFields choices={choices} onChange={changeSide} />
      <div class="pair">
        <label class="field">
          <span>Games</span>
          <input
            type="number"
            required
            min={1}
            max={MAX_GAMES}
            value={choices.games}
            onInput={(e) => change({ games: e.currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>Seed</span>
          <input
            required
            value={choices.seed}
            onInput={(e) => change({ seed: e.currentTarget.value })}
          />
        </label>
      </div>
      <BaselineField baselines={baselines} chosen={baseline} onChoose={setWanted} />
      <button type="submit" class="primary">
        Run
      </button>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
