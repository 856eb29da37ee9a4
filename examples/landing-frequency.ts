// Where do turns end? Seven games of 2 to 6 players and 6,000 to 12,000 rolls, with prisoners
// always rolling for doubles, beside the exact odds.
// Run: npx tsx examples/landing-frequency.ts [share of the rolls to play, up to 1]
import { landingOdds, type Occupancy, simulate } from 'board-rules/sim';

const scale = Number(process.argv[2] ?? 1);
const GO_TO_JAIL = 30;
const CHANCE = [7, 22, 36];
const RUNNERS_UP = [24, 19, 25];

// Cash enough that nobody goes bankrupt, so that each game gets all its rolls.
const reports = [2, 3, 4, 5, 6, 3, 4].map((players, game) =>
  simulate({
    variant: 'classic',
    bots: Array.from({ length: players }, () => 'passive' as const),
    games: 1,
    firstGame: game,
    seed: 'landing-frequency',
    rules: { startingCash: 1_000_000 },
    maxRolls: Math.ceil((6000 + 1000 * game) * scale),
  }),
);
const sum = (counts: number[]) => counts.reduce((total, count) => total + count);
const turns = sum(reports.map((report) => report.turns));
const names = reports[0].board.names.with(GO_TO_JAIL, 'In Jail').with(10, 'Just Visiting');

/** No turn should end on Go To Jail, which leaves its number free for In Jail. */
const listed = ({ squares, inJail }: Occupancy) => squares.with(GO_TO_JAIL, inJail);
const rankingOf = (shares: number[]) => [...shares.keys()].sort((a, b) => shares[b] - shares[a]);

const found = names.map((_, at) => sum(reports.map((r) => listed(r.occupancy)[at])) / turns);
// A passive bot keeps any jail card that it draws.
const odds = landingOdds({ jail: 'stay', per: 'turn', jailCards: 'held' });
const exact = listed(odds);

console.log(`${sum(reports.map((report) => report.rolls))} rolls and ${turns} turns in 7 games\n`);
console.log('Rank  Square  Name                       Found    Exact  Exact rank');
for (const [at, square] of rankingOf(found).entries()) {
  const shares = [found, exact].map((of) => `${(of[square] * 100).toFixed(2)}%`.padStart(7));
  const exactRank = `${rankingOf(exact).indexOf(square) + 1}`.padStart(10);
  const place = [`${at + 1}`.padStart(4), `${square}`.padStart(6), names[square].padEnd(24)];
  console.log([...place, ...shares, exactRank].join('  '));
}

function judge(title: string, shares: number[], onGoToJail: number): void {
  const ranking = rankingOf(shares);
  const ranks = (squares: number[]) => squares.map((square) => ranking.indexOf(square) + 1);
  const lead = shares[ranking[0]] / shares[ranking[1]];
  const say = (holds: boolean, claim: string) =>
    console.log(`  ${holds ? 'holds' : 'fails'}  ${claim}`);
  console.log(`\n${title}`);
  say(ranking[0] === GO_TO_JAIL, 'In Jail comes first');
  say(lead >= 2.5 && lead < 3, `at nearly three times the runner-up (${lead.toFixed(2)} times)`);
  say(
    ranks(RUNNERS_UP).every((rank) => rank >= 2 && rank <= 4),
    `Trafalgar Square, Vine Street and Fenchurch Street come next (ranks ${ranks(RUNNERS_UP).join(', ')})`,
  );
  say(
    ranks(CHANCE).every((rank) => rank > ranking.length - 3),
    `The three Chance squares come last (ranks ${ranks(CHANCE).join(', ')})`,
  );
  say(onGoToJail === 0, 'Go To Jail is never occupied');
}

judge(
  'The claims, in these games:',
  found,
  sum(reports.map((r) => r.occupancy.squares[GO_TO_JAIL])),
);
judge('The claims, by the exact odds:', exact, odds.squares[GO_TO_JAIL]);
