import './heat-map.css';
import type { ReportBoard } from 'board-rules/sim';
import { groupStyle } from '../../shared/groups.js';
import { RingBoard } from '../../shared/ring-board.js';
import type { Place } from './places.js';

interface Props {
  board: ReportBoard;
  /** From the hottest down. */
  places: readonly Place[];
  title: string;
  subtitle: string;
}

export function HeatMap({ board, places, title, subtitle }: Props) {
  // In Jail at one end, and the card squares at the other, would leave all the rest one colour.
  const scale = places.filter(({ inJail, value }) => !inJail && value > 0);
  const [hottest, coldest] = [scale.at(0), scale.at(Math.floor(scale.length * 0.9))];
  const heatOf = ({ value }: Place) =>
    hottest && coldest ? (value - coldest.value) / (hottest.value - coldest.value || 1) : 0;
  const cell = (name: string, place?: Place) => (
    <div
      class={place?.value ? 'heat lit' : 'heat'}
      style={{ '--heat': place ? Math.min(Math.max(heatOf(place), 0), 1) : 0 }}
      title={place && `${name}: ${place.label}`}
    >
      {place?.group && <i style={groupStyle(place.group)} />}
      <span class="heat-name">{name}</span>
      <strong>{place?.label}</strong>
    </div>
  );
  const squareAt = (at: number) => {
    const place = places.find(({ square, inJail }) => square === at && !inJail);
    return cell(place?.name ?? board.names[at], place);
  };
  const prison = places.find(({ inJail }) => inJail);
  return (
    <div
      class="heat-map"
      role="img"
      aria-label={`Heat map: ${title}. The ranking has its figures.`}
    >
      <RingBoard size={board.names.length} square={squareAt}>
        <div class="heat-key">
          <strong>{title}</strong>
          <span class="muted">{subtitle}</span>
          {scale.length > 0 && (
            <span class="heat-scale">
              ≤ {coldest?.label} <i /> {hottest?.label}
            </span>
          )}
        </div>
        {prison && <div class="prison">{cell(prison.name, prison)}</div>}
      </RingBoard>
    </div>
  );
}
