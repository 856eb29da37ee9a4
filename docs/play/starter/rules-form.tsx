import { createNarrator, en } from 'board-rules/display';
import { isLeft, parseRules, type RuleError, type StarterRules } from 'board-rules/starter';
import { useState } from 'preact/hooks';

/** The page's own limit, which keeps the table short enough to read. */
const MAX_TURNS = 100;

const { describeError } = createNarrator(en);

type Typed = Record<'steps' | 'turns', string>;

type FieldEvent = { currentTarget: HTMLInputElement };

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

/** The settings for which the exercise prints a table. */
const PRESETS: readonly Typed[] = [
  { steps: '1, 3', turns: '5' },
  { steps: '1, 3', turns: '10' },
  { steps: '3, 1', turns: '15' },
];

/** A field applies on Enter or when it is left. On the way to “150”, “15” must not start a game. */
export function RulesForm({ rules, onChange }: Props) {
  const [typed, setTyped] = useState<Typed>();
  const [error, setError] = useState('');
  const played = { steps: rules.steps.join(', '), turns: `${rules.turns}` };
  const shown = typed ?? played;
  const apply = (next: Typed) => {
    const read = rulesIn(next);
    if (typeof read === 'string') return setError(read);
    setError('');
    setTyped(undefined);
    onChange(read);
  };
  const field = (name: keyof Typed) => ({
    value: shown[name],
    onInput: ({ currentTarget }: FieldEvent) => setTyped({ ...shown, [name]: currentTarget.value }),
    onChange: ({ currentTarget }: FieldEvent) => apply({ ...shown, [name]: currentTarget.value }),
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
        <p class="muted">Press Enter to start again with your changes.</p>
      )}
      <fieldset class="stack presets">
        <legend>The exercise’s tables</legend>
        {PRESETS.map((preset, at) => (
          <button
            key={at}
            type="button"
            class="small"
            aria-pressed={preset.steps === played.steps && preset.turns === played.turns}
            onClick={() => apply(preset)}
          >
            Table {at + 1}: steps {preset.steps} for {preset.turns} turns
          </button>
        ))}
      </fieldset>
    </fieldset>
  );
}
