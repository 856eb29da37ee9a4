import { type Choices, describeSide, kindOf } from './choices.js';
import type { GameKind } from './variant.js';

/** An earlier run that the next can be compared with. */
export interface Baseline {
  readonly name: string;
  readonly choices: Choices;
}

const isSameGame = (one: GameKind, other: GameKind) =>
  one.edition === other.edition && one.inTeams === other.inTeams;

/** A comparison seats both sides at one table of one game, and needs something to differ. */
export const canCompare = (baseline: Choices, changed: Choices) =>
  isSameGame(kindOf(baseline), kindOf(changed)) &&
  baseline.bots.length === changed.bots.length &&
  describeSide(baseline) !== describeSide(changed);

interface Props {
  baselines: readonly Baseline[];
  chosen?: Baseline;
  onChoose(name: string): void;
}

export function BaselineField({ baselines, chosen, onChoose }: Props) {
  return (
    <div class="field">
      <label class="field">
        <span>Compare with</span>
        <select
          disabled={baselines.length === 0}
          value={chosen?.name ?? 'Nothing'}
          onChange={(e) => onChoose(e.currentTarget.value)}
        >
          {baselines.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
          <option>Nothing</option>
        </select>
      </label>
      <span>
        {chosen
          ? describeSide(chosen.choices)
          : 'To compare, change a rule or a bot, and keep the game and the number of bots.'}
      </span>
    </div>
  );
}
