import './wins.css';
import {
  ENOUGH_GAMES,
  estimateRounds,
  estimateShare,
  type SimulationReport,
} from 'board-rules/sim';
import { colourOf } from '../../shared/token.js';
import { gamesOf, percent, whole } from '../figures.js';

interface ChartProps {
  title: string;
  report: SimulationReport;
  wins: readonly number[];
  nameOf(at: number): string;
  colourAt(at: number): string;
  /** Whether nothing but luck can set two rows apart. */
  areAlike?(one: number, other: number): boolean;
}

/** Of the games that went to either of the best two, luck would give each a half. */
function leadIn(wins: readonly number[]) {
  const [first, second] = wins.map((_, at) => at).sort((a, b) => wins[b] - wins[a]);
  const decided = wins[first] + wins[second];
  return { first, second, clear: decided > 0 && estimateShare(wins[first], decided).low > 0.5 };
}

function Chart({ title, report, wins, nameOf, colourAt, areAlike }: ChartProps) {
  const { games } = report;
  // One scale for both charts, so that their bars compare.
  const most = estimateShare(Math.max(...report.wins, ...report.winsBySeat), games).high;
  const along = (share: number) => percent(share / most, 2);
  const { first, second, ...lead } = leadIn(wins);
  // The same minimum as in a comparison, so that the two never disagree about a short run.
  const tooFew = games < ENOUGH_GAMES;
  const clear = lead.clear && !tooFew;
  const alike = areAlike?.(first, second);
  const verdict = () => {
    if (alike) return 'is luck: they are the same bot';
    if (tooFew) return 'cannot be told from luck: there are too few games';
    return clear ? 'is more than luck' : 'could be luck';
  };
  return (
    <table class="wins">
      <caption>
        <h2>{title}</h2>
      </caption>
      <thead>
        <tr>
          <td colSpan={2} />
          <th scope="col" class="number">
            Won
          </th>
          <th scope="col" class="number">
            95% interval
          </th>
        </tr>
      </thead>
      <tbody>
        {wins.map((won, at) => {
          const { value, low, high } = estimateShare(won, games);
          return (
            <tr key={at}>
              <th scope="row">{nameOf(at)}</th>
              <td class="plot">
                <span class="track">
                  <i class="bar" style={{ width: along(value), background: colourAt(at) }} />
                  <i class="whisker" style={{ left: along(low), width: along(high - low) }} />
                </span>
              </td>
              <td class="number" title={gamesOf(won)}>
                {at === first && clear && !alike ? (
                  <strong>{percent(value)}</strong>
                ) : (
                  percent(value)
                )}
              </td>
              <td class="number muted">
                {(low * 100).toFixed(1)}–{percent(high)}
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={4} class="muted">
            The gap between “{nameOf(first)}” and “{nameOf(second)}” {verdict()}.
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

function Lengths({ report }: { report: SimulationReport }) {
  const { games, finished, stopped, ties, rolls, setup } = report;
  const { value, low, high } = estimateRounds(report);
  const interval = Number.isFinite(high) ? ` (${low.toFixed(1)}–${high.toFixed(1)})` : '';
  return (
    <p class="lengths muted">
      A game lasted <strong>{value.toFixed(1)} rounds</strong> on average{interval}, and{' '}
      <strong>{percent(finished / games)}</strong> were played to their end, in {whole(rolls)} rolls
      in all.
      {stopped > 0 && ` ${gamesOf(stopped)} had no winner after ${whole(setup.maxTurns)} turns.`}
      {ties > 0 && ` ${gamesOf(ties)} ended in a tie.`}
    </p>
  );
}

export function Wins({ report }: { report: SimulationReport }) {
  const { bots, rotateSeats } = report.setup;
  return (
    <section class="card results-of-play" aria-label="Wins">
      <Chart
        title="Wins by bot"
        report={report}
        wins={report.wins}
        nameOf={(at) => `${at + 1}. ${bots[at]}`}
        colourAt={(at) => colourOf(at + 1)}
        areAlike={(one, other) => rotateSeats && bots[one] === bots[other]}
      />
      <Chart
        title="Wins by seat"
        report={report}
        wins={report.winsBySeat}
        nameOf={(at) => `Seat ${at + 1}`}
        colourAt={() => 'var(--control-line)'}
      />
      <Lengths report={report} />
    </section>
  );
}
