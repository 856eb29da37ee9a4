import type { AskedQuestion } from 'board-rules/quiz';
import { useRef } from 'preact/hooks';
import { Passage } from '../passage.js';
import { letterOf } from '../words.js';

export interface FieldProps {
  question: AskedQuestion;
  /** The options picked, the option for each item to match, or the one text typed. */
  given: readonly string[];
  onChange(given: readonly string[]): void;
}

export function Options({ question: { kind, options, format }, given, onChange }: FieldProps) {
  const control =
    kind === 'choice' ? ({ type: 'radio' } as const) : ({ type: 'checkbox' } as const);
  const toggle = (option: string) => {
    if (kind === 'choice') onChange([option]);
    else onChange(options.filter((other) => given.includes(other) !== (other === option)));
  };
  // The second half of a double click on the button that opened the question may land on an option.
  const hadFirstClick = useRef(false);
  const ignoreEcho = (event: MouseEvent) => {
    if (event.detail > 1 && !hadFirstClick.current) event.preventDefault();
    else hadFirstClick.current = true;
  };
  return (
    <fieldset class={`options ${kind}`} aria-labelledby="prompt hint" onClickCapture={ignoreEcho}>
      {options.map((option, at) => (
        <label key={option} class="option">
          <input
            {...control}
            name="option"
            checked={given.includes(option)}
            onChange={() => toggle(option)}
          />
          <span class="letter">{letterOf(at)}</span>
          <Passage text={option} format={format} />
        </label>
      ))}
    </fieldset>
  );
}

/** A menu can show only plain text. So options in Markdown are listed above the menus, and picked by letter. */
export function Matching({
  question: { items = [], options, format },
  given,
  onChange,
}: FieldProps) {
  const pick = (place: number, option: string) =>
    onChange(items.map((_, at) => (at === place ? option : (given[at] ?? ''))));
  return (
    <fieldset class="matching" aria-labelledby="prompt hint">
      {format && (
        <ol class="lettered">
          {options.map((option, at) => (
            <li key={option}>
              <span class="letter">{letterOf(at)}</span> <Passage text={option} format={format} />
            </li>
          ))}
        </ol>
      )}
      {items.map((item, place) => (
        <label key={item} class="pair">
          <Passage text={item} format={format} />
          <select value={given[place] ?? ''} onChange={(e) => pick(place, e.currentTarget.value)}>
            <option value="">Choose…</option>
            {options.map((option, at) => (
              <option key={option} value={option}>
                {format ? letterOf(at) : option}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

export function Typing({ question, given: [value = ''], onChange }: FieldProps) {
  // No suggestions: the browser would offer the class an earlier team's answer.
  const field = { class: 'typed', 'aria-labelledby': 'prompt hint', autocomplete: 'off', value };
  return question.kind === 'open' ? (
    <textarea {...field} rows={3} onInput={(e) => onChange([e.currentTarget.value])} />
  ) : (
    <input
      {...field}
      spellcheck={false}
      autocapitalize="off"
      onInput={(e) => onChange([e.currentTarget.value])}
    />
  );
}
