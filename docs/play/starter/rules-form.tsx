import { isLeft, parseRules, type StarterRules } from 'board-rules/starter';
import { useState } from 'preact/hooks';

/** The page's own limit, which keeps the table short enough to read. */
const MAX_TURNS = 100;

interface Props {
  rules: StarterRules;
  onChange(rules: StarterRules): void;
}

export function RulesForm({ rules, onChange }: Props) {
  const [steps, setSteps] = useState(rules.steps.join(', '));
  const [turns, setTurns] = useState(`${rules.turns}`);
  const [error, setError] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    const parsed = parseRules('starter', {
      steps: steps.split(/[\s,;]+/).flatMap((step) => (step ? [Number(step)] : [])),
      turns: Number(turns),
    });
    setError(isLeft(parsed) ? parsed.left.message : '');
    if (!isLeft(parsed)) onChange(parsed.right);
  };
  return (
    <form class="card rules-form" aria-label="Rules" onSubmit={submit}>
      <label class="field">
        <span>Steps, one for each player</span>
        <input value={steps} onInput={(e) => setSteps(e.currentTarget.value)} />
      </label>
      <label class="field">
        <span>Turns</span>
        <input
          type="number"
          max={MAX_TURNS}
          value={turns}
          onInput={(e) => setTurns(e.currentTarget.value)}
        />
      </label>
      <button type="submit">Start with these rules</button>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
