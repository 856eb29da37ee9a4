import { algorithmProblems } from 'board-rules/judge';
import * as v from 'valibot';
import { canRun, LANGUAGES, languageShape } from '../code/languages.js';
import { count } from '../words.js';
import type { Choosing } from './choices.js';

const TOPICS = [...new Set(algorithmProblems.map(({ topic = '' }) => topic))];

/** The built-in problems on the topics that are ticked, and their name on the leaderboard. */
export function problemsWithout(leftOut: readonly string[]) {
  const topics = TOPICS.filter((topic) => !leftOut.includes(topic));
  return {
    name: `Code problems on ${count(topics.length, 'topic')}`,
    questions: algorithmProblems.filter(({ topic = '' }) => topics.includes(topic)),
  };
}

export function Topics({ choices: { leftOut }, onChange }: Choosing) {
  const ticked = TOPICS.filter((topic) => !leftOut.includes(topic));
  const toggle = (topic: string) =>
    onChange({ leftOut: TOPICS.filter((other) => leftOut.includes(other) !== (other === topic)) });
  return (
    <details>
      <summary>Choose the topics</summary>
      <div class="topic-list">
        {TOPICS.map((topic) => (
          <label key={topic} class="check">
            <input
              type="checkbox"
              checked={ticked.includes(topic)}
              disabled={ticked.every((other) => other === topic)}
              onChange={() => toggle(topic)}
            />
            {topic}
          </label>
        ))}
      </div>
    </details>
  );
}

export function Language({ choices: { language }, onChange }: Choosing) {
  return (
    <>
      <label class="field">
        <span>Language</span>
        <select
          value={language}
          onChange={(e) => onChange({ language: v.parse(languageShape, e.currentTarget.value) })}
        >
          {Object.entries(LANGUAGES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {!canRun(language) && (
        <p class="notice" role="alert">
          {LANGUAGES[language]} runs only when this page comes from a web server. Opened from a
          folder, it leaves the marking to the teacher.
        </p>
      )}
    </>
  );
}
