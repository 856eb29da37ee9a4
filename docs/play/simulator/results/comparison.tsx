import {
  type Comparison as Compared,
  type Difference,
  estimateRounds,
  type SimulationReport,
} from 'board-rules/sim';
import { percent } from '../figures.js';
import { type Choices, describeSide } from '../setup/choices.js';

interface Measure {
  readonly name: string;
  readonly difference: Difference;
  figureIn(report: SimulationReport): string;
}

function measuresOf({ rounds, finished, wins }: Compared): Measure[] {
  return [
    {
      name: 'Rounds in a game',
      difference: rounds,
      figureIn: (report) => estimateRounds(report).value.toFixed(1),
    },
    {
      name: 'Games that finish',
      difference: finished,
      figureIn: (report) => percent(report.finished / report.games),
    },
    ...wins.map(
      (difference, at): Measure => ({
        name: `Wins of bot ${at + 1}`,
        difference,
        figureIn: (report) => `${percent(report.wins[at] / report.games)} ${report.setup.bots[at]}`,
      }),
    ),
  ];
}

interface Props {
  comparison: Compared;
  baseline: Choices;
  changed: Choices;
}

export function Comparison({ comparison, baseline, changed }: Props) {
  const measures = measuresOf(comparison);
  const real = measures.filter(({ difference }) => difference.significant);
  return (
    <section class="card stack comparison" aria-label="Comparison">
      <h2>What the change did</h2>
      <p class="verdict">
        {real.map(({ difference }) => difference.sentence).join(' ') ||
          `${comparison.rounds.sentence} No other difference is more than luck either.`}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">
              Baseline <small>{describeSide(baseline)}</small>
            </th>
            <th scope="col">
              This run <small>{describeSide(changed)}</small>
            </th>
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {measures.map(({ name, difference, figureIn }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{figureIn(comparison.baseline)}</td>
              <td>{figureIn(comparison.changed)}</td>
              <td title={difference.sentence}>
                {difference.significant ? <strong>More than luck</strong> : 'Could be luck'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">Both sides play the same seeds. All that follows is of this run.</p>
    </section>
  );
}
