import './setup.css';
import { isLeft } from 'board-rules';
import { createNarrator } from 'board-rules/display';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Confirm } from '../../shared/input/confirm.js';
import { fieldError } from '../../shared/input/fields.js';
import type { Match } from '../game/match.js';
import type { Language } from '../words/language.js';
import { newMatch } from './new-match.js';
import { RulesFields } from './rules-fields.js';
import { type Entrant, isTaken, NAMES, Seats } from './seats.js';

function entrantsOf(last?: Match): readonly Entrant[] {
  if (!last) return NAMES.slice(0, 4).map((name, at) => ({ name, seat: at ? 'trader' : 'person' }));
  return last.history.present.players.map(({ name }, at) => ({ name, seat: last.seats[at] }));
}

const isInProgress = ({ history }: Match) => history.moves.length > 0 && !history.present.outcome;

interface Props {
  language: Language;
  /** The game in hand, whose choices are offered again. It stays until another starts. */
  last?: Match;
  onStart(match: Match): void;
  onBack(): void;
}

export function Setup({ language, last, onStart, onBack }: Props) {
  const { tag, locale, words } = language;
  const { setup: labels } = words;
  const [entrants, setEntrants] = useState(entrantsOf(last));
  const [error, setError] = useState('');
  const [waiting, setWaiting] = useState<Match>();
  const starter = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => starter.current?.focus({ preventScroll: true }), []);
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const { currentTarget: form } = event;
    const repeated = entrants.findIndex(({ name }, at) => isTaken(name, entrants.slice(0, at)));
    if (repeated >= 0) {
      form.querySelector<HTMLElement>(`[name="players.${repeated}"]`)?.focus();
      return setError(words.players.nameTaken(entrants[repeated].name.trim()));
    }
    const match = newMatch(new FormData(form), entrants, tag);
    if (isLeft(match)) return setError(fieldError(form, match.left, createNarrator(locale)));
    setError('');
    if (last && isInProgress(last)) setWaiting(match.right);
    else onStart(match.right);
  };
  return (
    <form class="setup" onSubmit={submit}>
      <header>
        <h1>{labels.title}</h1>
        <p class="muted">{labels.summary}</p>
      </header>
      <Seats labels={labels} entrants={entrants} onChange={setEntrants} />
      <RulesFields labels={labels} last={last} />
      <footer class="row">
        <button type="submit" class="primary" ref={starter}>
          {labels.start}
        </button>
        {last && (
          <button type="button" onClick={onBack}>
            {labels.back}
          </button>
        )}
        <p class="error" role="alert">
          {error}
        </p>
      </footer>
      {waiting && (
        <Confirm
          warning={words.warnings.newGame}
          label={labels.start}
          cancel={words.cancel}
          onConfirm={() => onStart(waiting)}
          onClose={() => setWaiting(undefined)}
        />
      )}
    </form>
  );
}
