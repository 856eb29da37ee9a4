import './squares.css';
import type { ClassicRules } from 'board-rules/classic';
import {
  type HeatMeasure,
  heatMapSvg,
  type ReportPart,
  reportCsv,
  type SimulationReport,
} from 'board-rules/sim';
import { useMemo, useState } from 'preact/hooks';
import { download } from '../../shared/download.js';
import { gamesOf } from '../figures.js';
import { HeatMap } from './heat-map.js';
import { type Exact, exactOdds, oddsColumns, placesOf } from './places.js';
import { Ranking } from './ranking.js';

const MEASURES: readonly HeatMeasure[] = ['turn', 'roll', 'income'];
const PARTS: readonly ReportPart[] = ['squares', 'bots', 'seats', 'summary'];

const TITLES: Record<HeatMeasure, string> = {
  turn: 'Where turns end',
  roll: 'Where rolls end',
  income: 'Income a game',
};

function Note({ exact }: { exact?: Exact }) {
  if (!exact) {
    return <p class="muted note">What players paid each other on each square, such as rent.</p>;
  }
  return 'whyNot' in exact ? (
    <p class="notice">These rules have no exact odds. {exact.whyNot}</p>
  ) : (
    <p class="muted note">
      The exact odds are solved from the rules, for an endless game in which a prisoner always tries
      to <em>stay</em> in jail, or always pays to <em>leave</em>. Bots that do some of each land
      near or between the two, and a short game leans toward the squares just after GO.
    </p>
  );
}

export function Squares({ report, rules }: { report: SimulationReport; rules: ClassicRules }) {
  const [measure, setMeasure] = useState<HeatMeasure>('turn');
  const exact = useMemo(
    () => (measure === 'income' ? undefined : exactOdds(rules, measure)),
    [rules, measure],
  );
  const places = placesOf(report, rules, measure);
  const saveMap = () => download('heat-map.svg', heatMapSvg(report, measure), 'image/svg+xml');
  return (
    <section class="card stack squares" aria-label="Squares">
      <div class="row spread">
        <h2>Squares</h2>
        <fieldset class="measures" aria-label="Measure">
          {MEASURES.map((name) => (
            <label key={name} class="check">
              <input
                type="radio"
                name="measure"
                checked={name === measure}
                onChange={() => setMeasure(name)}
              />
              {TITLES[name]}
            </label>
          ))}
        </fieldset>
      </div>
      <div class="map-and-ranking">
        <HeatMap
          board={report.board}
          places={places}
          title={TITLES[measure]}
          subtitle={`over ${gamesOf(report.games)}`}
        />
        <Ranking places={places} odds={exact && 'odds' in exact ? exact.odds : []} />
      </div>
      <Note exact={exact} />
      <div class="row">
        <strong>Download</strong>
        {PARTS.map((part) => (
          <button
            key={part}
            type="button"
            class="small"
            onClick={() =>
              download(`${part}.csv`, reportCsv(report, part, oddsColumns(rules)), 'text/csv')
            }
          >
            {part}.csv
          </button>
        ))}
        <button type="button" class="small" onClick={saveMap}>
          heat-map.svg
        </button>
      </div>
    </section>
  );
}
