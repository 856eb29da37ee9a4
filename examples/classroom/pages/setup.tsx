import '../../../docs/play/quiz/setup/setup.css';
import { useState } from 'preact/hooks';
import { useBankReader } from '../../../docs/play/quiz/setup/bank.js';
import {
  type Choices,
  FIRST_CHOICES,
  nameOf,
  roundsOf,
} from '../../../docs/play/quiz/setup/choices.js';
import { Length } from '../../../docs/play/quiz/setup/length.js';
import { Players } from '../../../docs/play/quiz/setup/players.js';
import { bankOf, Questions } from '../../../docs/play/quiz/setup/questions.js';
import { Typing } from '../../../docs/play/quiz/setup/typing.js';
import { MAX_SECONDS, MIN_SECONDS, type Setup } from '../protocol.js';

const base64Of = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

export function SetupForm({ onOpen }: { onOpen(setup: Setup): Promise<Response> }) {
  const reader = useBankReader();
  const [choices, setChoices] = useState({
    ...FIRST_CHOICES,
    names: ['', '', '', ''],
    rounds: '5',
  });
  const [seconds, setSeconds] = useState('30');
  const [refusal, setRefusal] = useState('');
  const choosing = {
    choices,
    onChange: (change: Partial<Choices>) => setChoices({ ...choices, ...change }),
  };
  const bank = bankOf(reader.file, choices);

  async function submit(event: Event) {
    event.preventDefault();
    const maxRounds = roundsOf(choices);
    if (maxRounds === undefined || reader.reading) return;
    if (reader.unclear) {
      return setRefusal(
        `${reader.unclear.source.name} was not loaded. Settle it below, or reload this page to use ${bank.name}.`,
      );
    }
    const { names, language, ignoreAccents, decimalComma, teacherMarks } = choices;
    const judge = teacherMarks ? 'host' : 'auto';
    const keepLast = choices.keepLast.split('\n').filter(Boolean);
    const files = Object.entries(reader.file?.files ?? {});
    const response = await onOpen({
      teams: names.map(nameOf),
      rules: { maxRounds, judge, questions: bank.questions, ignoreAccents, decimalComma, keepLast },
      seconds: Number(seconds),
      language,
      pictures: Object.fromEntries(files.map(([name, bytes]) => [name, base64Of(bytes)])),
    }).catch(() => undefined);
    if (!response?.ok) setRefusal((await response?.text()) ?? 'The classroom is not running.');
  }

  return (
    <form class="setup" onSubmit={submit}>
      <header class="page-head">
        <div>
          <h1>A quiz for the whole class</h1>
          <p class="muted">Every pupil answers every question on their own phone.</p>
          {refusal && (
            <p class="refusal" role="alert">
              {refusal}
            </p>
          )}
        </div>
        <button type="submit" class="primary" aria-disabled={reader.reading !== ''}>
          Open the lesson
        </button>
      </header>
      <div class="stack">
        <Players names={choices.names} onChange={(names) => choosing.onChange({ names })} />
        <label class="card field">
          <span>Seconds for a question</span>
          <input
            type="number"
            required
            min={MIN_SECONDS}
            max={MAX_SECONDS}
            value={seconds}
            onInput={(e) => setSeconds(e.currentTarget.value)}
          />
        </label>
        <Length {...choosing} />
        <Typing {...choosing} />
      </div>
      <div class="stack">
        <Questions reader={reader} {...choosing} />
        {choices.language === 'python' && (
          <p class="notice">The classroom never runs Python, so you mark those programs by hand.</p>
        )}
      </div>
    </form>
  );
}
