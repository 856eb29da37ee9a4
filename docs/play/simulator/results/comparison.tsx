import {
  type Comparison as Compared,
  comparisonCsv,
  type Difference,
  ENOUGH_GAMES,
  estimateRounds,
  type SimulationReport,
} from 'board-rules/sim';
import { download } from '../../shared/download.js';
import { percent } from '../figures.js';
import { type Choices, describeSide } from '../setup/choices.js';

const ROUNDS = { name: 'rounds', scale: 1 };
const POINTS = { name: 'points', scale: 100 };

interface Measure {
  readonly name: string;
  readonly difference: Difference;
  /** The unit of the difference, and the factor that converts to it. */
  readonly unit: typeof ROUNDS;
  figureIn(report: SimulationReport): string;
}

function measuresOf({ rounds, finished, wins }: Compared): Measure[] {
  return [
    {
      name: 'Rounds in a game',
      difference: rounds,
      unit: ROUNDS,
      figureIn: (report) => estimateRounds(report).value.toFixed(1),
    },
    {
      name: 'Games that finish',
      difference: finished,
      unit: POINTS,
      figureIn: (report) => percent(report.finished / report.games),
    },
    ...wins.map(
      (difference, at): Measure => ({
        name: `Wins of bot ${at + 1}`,
        difference,
        unit: POINTS,
        figureIn: (report) => `${percent(report.wins[at] / report.games)} ${report.setup.bots[at]}`,
      }),
    ),
  ];
}

const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

function DifferenceCell({ measure, tooFew }: { measure: Measure; tooFew: boolean }) {
  const { difference, unit } = measure;
  const [value, low, high] = [difference.value, difference.low, difference.high].map((amount) =>
    signed.format(amount * unit.scale),
  );
  const figure = `${value} ${unit.name}`;
  return (
    <td title={difference.sentence}>
      {difference.significant ? <strong>{figure}</strong> : figure}
      {!tooFew && (
        <small>
          {low} to {high}
        </small>
      )}
      <small>
        {difference.significant ? 'More than luck' : tooFew ? 'Too few games' : 'Could be luck'}
      </small>
    </td>
  );
}

interface Props {
  comparison: Compared;
  baseline: Choices;
  changed: Choices;
}

export function Comparison({ comparison, baseline, changed }: Props) {
  const measures = measuresOf(comparison);
  const tooFew = comparison.baseline.games < ENOUGH_GAMES;
  const others = tooFew
    ? `Run at least ${ENOUGH_GAMES} games.`
    : 'No other difference is more than luck either.';
  const save = () => download('comparison.csv', comparisonCsv(comparison), 'text/csv');
  const real = measures.filter(({ difference }) => difference.significant);
  return (
    <section class="card stack comparison" aria-label="Comparison">
      <h2>What the change did</h2>
      <p class="verdict">
        {real.map(({ difference }) => difference.sentence).join(' ') ||
          `${comparison.rounds.sentence} ${others}`}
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
            <th scope="col">Difference {!tooFew && <small>with its 95% interval</small>}</th>
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => (
            <tr key={measure.name}>
              <th scope="row">{measure.name}</th>
              <td>{measure.figureIn(comparison.baseline)}</td>
              <td>{measure.figureIn(comparison.changed)}</td>
              <DifferenceCell measure={measure} tooFew={tooFew} />
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Both sides play the same seeds, and “points” are percentage points. The cards below describe
        this run alone.
      </p>
      <div class="row">
        <strong>Download</strong>
        <button type="button" class="small" onClick={save}>
          comparison.csv
        </button>
      </div>
    </section>
  );
}
