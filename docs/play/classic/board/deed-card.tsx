import './deed-card.css';
import { type ClassicView, type Deed, formatMoney } from 'board-rules/classic';
import { buildingsText, HOTEL } from './buildings.js';

type Line = readonly [label: string, amount: string];

function rentLines(game: ClassicView, { kind, rent }: Deed): Line[] {
  return rent.flatMap((amount, at): Line[] => {
    const money = formatMoney(game, amount);
    if (kind !== 'street') {
      return [[`Rent with ${at + 1} owned`, kind === 'utility' ? `${amount} × dice` : money]];
    }
    if (at > game.rules.housesPerHotel && at !== HOTEL) return [];
    if (at > 0) return [[`With ${buildingsText(at)}`, money]];
    return [
      ['Rent', money],
      ['With the group', `× ${game.rules.groupRentMultiplier}`],
    ];
  });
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

export function DeedCard({ game, deed }: { game: ClassicView; deed: Deed }) {
  const costs = {
    Price: deed.price,
    'Each building': deed.houseCost,
    Mortgage: deed.mortgageValue,
  };
  return (
    <div class="deed">
      <strong data-group={deed.group}>{deed.name}</strong>
      <Lines lines={rentLines(game, deed)} />
      <Lines
        lines={Object.entries(costs)
          .filter(([, amount]) => amount > 0)
          .map(([label, amount]) => [label, formatMoney(game, amount)])}
      />
    </div>
  );
}
