import { createNarrator, en } from 'board-rules/display';
import { isLeft, parseRules, type RuleError, type StarterRules } from 'board-rules/starter';
import { useState } from 'preact/hooks';

/** The page's own limit, which keeps the table short enough to read. */
const MAX_TURNS = 100;

const { describeError } = createNarrator(en);

type Typed = Record<'steps' | 'turns', string>;

function describeFault(error: RuleError): string {
  const [, rule, step] = error.path?.split('.') ?? [];
  if (rule === 'turns') return describeError(null, error, 'Turns');
  return describeError(null, error, step ? `Step ${Number(step) + 1}` : 'Steps');
}

/** The rules that were typed, or what is wrong with them. */
function rulesIn(typed: Typed): StarterRules | string {
  const words = typed.steps.split(/[\s,;]+/).filter(Boolean);
  const word = words.find((step) => Number.isNaN(Number(step)));
  if (word) return `Steps must be numbers, not “${word}”.`;
  if (Number(typed.turns) > MAX_TURNS) return `Turns must be at most ${MAX_TURNS}.`;
  const parsed = parseRules('starter', { steps: words.map(Number), turns: Number(typed.turns) });
  return isLeft(parsed) ? describeFault(parsed.left) : parsed.right;
}

interface Props {
  rules: StarterRules;
  onChange(rules: StarterRules): void;
}

/** Rules apply as they are typed, so the form never shows one game while another is played. */
export function RulesForm({ rules, onChange }: Props) {
  const [typed, setTyped] = useState<Typed>();
  const [error, setError] = useState('');
  const shown = typed ?? { steps: rules.steps.join(', '), turns: `${rules.turns}` };
  const field = (name: keyof Typed) => ({
    value: shown[name],
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      const next = { ...shown, [name]: currentTarget.value };
      const read = rulesIn(next);
      setTyped(next);
      setError(typeof read === 'string' ? read : '');
      if (typeof read !== 'string') onChange(read);
    },
    onBlur: () => error || setTyped(undefined),
  });
  return (
    <fieldset class="card rules-form" aria-label="Rules">
      <label class="field">
        <span>Steps, one for each player</span>
        <input {...field('steps')} />
      </label>
      <label class="field">
        <span>Turns</span>
        <input type="number" min={1} max={MAX_TURNS} {...field('turns')} />
      </label>
      {error ? (
        <p class="error" role="alert">
          {error} The game keeps its last rules.
        </p>
      ) : (
        <p class="muted">A change starts the game again.</p>
      )}
    </fieldset>
  );
}
