import type { RuleError } from 'board-rules';
import { createNarrator, en } from 'board-rules/display';

const english = createNarrator(en);

const inputsOf = (form: HTMLFormElement | null) => [...(form?.querySelectorAll('input') ?? [])];

function reveal(field: Element): void {
  field.closest('details')?.setAttribute('open', '');
}

/** A browser refuses a bad value in a closed `<details>` without a word. */
export function revealBadFields(): void {
  addEventListener('invalid', ({ target }) => target instanceof Element && reveal(target), {
    capture: true,
  });
}

/**
 * Words an error under the label of the field at fault, and shows that field. An input's `name` is
 * the `path` of what it sets, such as `rules.salary`.
 */
export function fieldError(form: HTMLFormElement, error: RuleError, narrator = english): string {
  const field = inputsOf(form).find(({ name }) => name === error.path);
  if (field) reveal(field);
  field?.focus();
  const label = field?.ariaLabel ?? field?.labels?.[0]?.textContent ?? undefined;
  return narrator.describeError(null, error, label);
}

/** For a list of names: Enter goes on to the next, and only from the last to the form's own button. */
export function nextOnEnter(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  const { currentTarget: field } = event;
  const names = inputsOf(field.form).filter(({ name }) => name.startsWith('players.'));
  const next = names.at(names.indexOf(field) + 1);
  (next ?? field.form?.querySelector<HTMLElement>('[type=submit]'))?.focus();
}
