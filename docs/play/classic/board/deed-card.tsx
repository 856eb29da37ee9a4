import './deed-card.css';
import type { Deed } from 'board-rules';
import { groupStyle } from '../../shared/groups.js';
import type { Table } from '../game/table.js';
import { buildingsText, HOTEL } from './buildings.js';

type Line = readonly [label: string, amount: string];

function rentLines({ game, words, money }: Table, { kind, rent }: Deed): Line[] {
  return rent.flatMap((amount, at): Line[] => {
    if (kind !== 'street') {
      return [
        [
          words.deed.rentWith(at + 1),
          kind === 'utility' ? `${amount} × ${words.deed.dice}` : money(amount),
        ],
      ];
    }
    if (at > game.rules.housesPerHotel && at < HOTEL) return [];
    if (at > 0)
      return [[words.deed.with(buildingsText({ kind, houses: at }, words)), money(amount)]];
    return [
      [words.deed.rent, money(amount)],
      [words.deed.withGroup, `× ${game.rules.groupRentMultiplier}`],
    ];
  });
}

/** A building on a station multiplies whichever rent is due. */
function multiplierLines({ game, words }: Table, { kind }: Deed): Line[] {
  const multiplier = game.rules.buildings?.find(({ on }) => on === kind)?.rentMultiplier;
  return multiplier
    ? [[words.deed.with(buildingsText({ kind, houses: 1 }, words)), `× ${multiplier}`]]
    : [];
}

function Lines({ lines }: { lines: readonly Line[] }) {
  return (
    <dl>
      {lines.map(([label, amount]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DeedCard({ table, deed }: { table: Table; deed: Deed }) {
  const { deed: labels } = table.words;
  const costs = {
    [labels.price]: deed.price,
    [labels.building]: deed.houseCost,
    [labels.mortgage]: deed.mortgageValue,
  };
  return (
    <div class="deed">
      <strong style={groupStyle(deed.group)}>{deed.name}</strong>
      <Lines lines={[...rentLines(table, deed), ...multiplierLines(table, deed)]} />
      <Lines
        lines={Object.entries(costs)
          .filter(([, amount]) => amount > 0)
          .map(([label, amount]) => [label, table.money(amount)])}
      />
    </div>
  );
}
