import type { LandingOdds } from 'board-rules/sim';
import { groupStyle } from '../../shared/groups.js';
import { percent } from '../figures.js';
import { JAIL_HABITS, type Place, shareIn } from './places.js';

interface Props {
  places: readonly Place[];
  /** One for each of the jail habits, or none. */
  odds: readonly LandingOdds[];
}

export function Ranking({ places, odds }: Props) {
  const isShared = (name: string) => places.filter((place) => place.name === name).length > 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="ranking scroll" aria-label="Ranking" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">Square</th>
            <th scope="col" class="number">
              Played
            </th>
            {odds.map((_, at) => (
              <th key={at} scope="col" class="number">
                Exact, <br />
                {JAIL_HABITS[at]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {places.map((place) => (
            <tr key={`${place.square} ${place.inJail}`}>
              <td class="muted">{place.rank}</td>
              <th scope="row">
                <span>
                  <i style={place.group && groupStyle(place.group)} />
                  {place.name}
                  {isShared(place.name) && <span class="muted">({place.square})</span>}
                </span>
              </th>
              <td class="number">
                <strong>{place.label}</strong>
              </td>
              {odds.map((exact, at) => (
                <td key={at} class="number muted">
                  {percent(shareIn(exact, place), 2)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
