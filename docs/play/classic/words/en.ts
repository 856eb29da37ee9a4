import type { Edition } from 'board-rules';
import type { BotName } from 'board-rules/bots';
import { SHELL_WORDS } from '../../shared/shell-words.js';
import type { Seat } from '../game/match.js';
import type { ShippedName } from '../game/variant.js';
import { type Amount, SHORT_GAME, type Switch } from '../setup/options.js';

type Hinted = readonly [label: string, hint: string];

const switches: Record<Switch | ShippedName, Hinted> = {
  shortGame: [
    'Short game',
    `Everyone starts with ${SHORT_GAME.dealtDeeds} free deeds, and the first bankruptcy ends it.`,
  ],
  speedDie: ['Speed Die', 'A third die, once you have passed GO.'],
  auctions: ['No auctions', 'A declined lot stays with the bank.'],
  freeParkingJackpot: ['Free Parking jackpot', 'Taxes and fines pile up there.'],
  doubleSalaryOnGo: ['Double salary on GO', 'For landing exactly on it.'],
  rentInJail: ['No rent in jail', 'A jailed owner collects nothing.'],
  unlimitedBuildings: ['Unlimited buildings', 'The bank never runs short.'],
  evenBuilding: ['Uneven building', 'Build on any street of a whole group.'],
  lapBeforeBuying: ['One lap before buying', 'Nobody buys until they pass GO.'],
  trading: ['No trading', 'Nobody may make an offer.'],
  rollAgainAfterJailDouble: ['Roll again out of jail', 'A double in jail earns another roll.'],
  highestThrowStarts: ['Highest throw starts', 'Everyone throws for the first turn.'],
  incomeTaxChoice: ['Choice at Income Tax', 'Pay the tax, or a share of your worth.'],
  timeLimitDeeds: ['Two deeds each', 'Dealt at the start, and paid for.'],
  hostControls: ['Host controls', 'Skip a turn, remove or rename a player, or end the game.'],
};

const editions: Record<Edition, string> = {
  uk: 'London',
  us: 'Atlantic City',
  'uk-1996': 'London, 1996',
};

const amounts: Record<Amount, string> = {
  startingCash: 'Starting cash',
  salary: 'Salary',
  freeParkingBonus: 'Free Parking bonus',
  maxRounds: 'Round limit',
};

/** The page's own words. Those of the game itself come from the narrator. */
export const english = {
  shell: SHELL_WORDS,
  language: 'Language',
  close: 'Close',
  cancel: 'Cancel',
  setup: {
    title: 'Classic',
    summary:
      'The whole rulebook: auctions, building, mortgages, trades and debts. People share this screen, and bots fill the other seats.',
    players: 'Players',
    name: (player: number) => `Name of player ${player}`,
    whoPlays: (player: number) => `Who plays player ${player}`,
    seat: (seat: Seat): string => (seat === 'person' ? 'Person' : `Bot: ${seat}`),
    game: 'Game',
    edition: 'Edition',
    editions,
    town: 'Our town',
    townRules:
      'Our town has a subway, a card that swaps places, loans, pacts against rent, and a question that halves a rent.',
    amounts,
    none: 'None',
    seed: 'Seed',
    random: 'Random',
    houseRules: 'House rules',
    extensions: 'Extensions',
    switches,
    start: 'Start the game',
    back: 'Back to the last game',
  },
  toolbar: {
    undo: 'Undo',
    redo: 'Redo',
    pause: 'Pause',
    resume: 'Resume',
    pace: 'Bots’ pace',
    paces: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
    summary: 'Summary',
    host: 'Host',
    newGame: 'New game',
  },
  board: {
    title: 'Board',
    round: (round: number, limit: number | null) => `Round ${round}${limit ? ` of ${limit}` : ''}`,
    housesLeft: 'Houses left',
    hotelsLeft: 'Hotels left',
    jackpot: 'Jackpot',
    decks: { chance: 'Chance', communityChest: 'Community Chest' },
    ownedBy: (name: string) => `owned by ${name}`,
    isHere: (name: string) => `${name} is here`,
    mortgaged: 'mortgaged',
    hotel: 'a hotel',
    houses: (count: number) => `${count} house${count === 1 ? '' : 's'}`,
    log: 'What has happened',
    dealt: 'Everyone has been dealt free deeds.',
    begins: 'The game begins. Choose any lot to see its deed.',
  },
  deed: {
    rent: 'Rent',
    rentWith: (owned: number) => `Rent with ${owned} owned`,
    dice: 'dice',
    withGroup: 'With the group',
    with: (buildings: string) => `With ${buildings}`,
    price: 'Price',
    building: 'Each building',
    mortgage: 'Mortgage',
    unowned: 'Nobody owns it.',
    rentNow: (rent: string, roll?: number) =>
      `The rent is ${rent}${roll ? ` on a roll of ${roll}` : ''}.`,
    interest: (amount: string) => `mortgaged: ${amount} interest`,
  },
  phases: {
    buy: (name: string, lot: string) => `${name} may buy ${lot}, or decline it.`,
    trade: (from: string, to: string) => `${from} offers ${to} a trade.`,
    lotAuction: (lot: string, price: string) => `The bank auctions ${lot}, priced at ${price}.`,
    auctions: { house: 'The bank auctions a house.', hotel: 'The bank auctions a hotel.' },
    noBid: 'Nobody has bid.',
    leads: (name: string, bid: string) => `${name} leads with ${bid}.`,
    bidders: (names: string) => `Still bidding: ${names}.`,
  },
  decision: {
    title: 'Next move',
    thinking: 'Thinking…',
    playBot: 'Play the bot’s move',
    choice: 'Choice',
    choose: 'Choose this',
    fromGo: (square: number) => `${square} from GO`,
    jailTry: (attempt: number, most: number) =>
      `In jail, on try ${attempt} of ${most} for a double.`,
    short: (shortfall: string, raisable: string) =>
      `That is ${shortfall} short, and selling and mortgaging everything would raise ${raisable}.`,
    wins: (name: string) => `${name} wins!`,
    shareWin: (names: string) => `${names} win!`,
    standings: 'Standings',
    again: 'Play again',
  },
  auction: {
    title: 'Auction',
    by: (name: string) => `Bidding by ${name}`,
    site: 'Where to build',
    amount: 'Amount',
    bid: 'Bid',
    leads: (bid: string) => `leads with ${bid}`,
    out: 'not bidding',
    has: (cash: string) => `has ${cash}`,
  },
  players: {
    title: 'Players',
    player: 'Player',
    cash: 'Cash',
    worth: 'Worth',
    toWin: 'To win',
    method: 'From playing this game out many times with trader bots',
    between: (low: string, high: string) => `Likely between ${low} and ${high}`,
    stale: 'From an earlier move',
    showDeeds: 'Show their deeds',
    bot: (bot: BotName) => `${bot} bot`,
    bankrupt: 'bankrupt',
    inJail: 'in jail',
    jailCards: (count: number) => `${count} jail card${count === 1 ? '' : 's'}`,
    newName: (name: string) => `New name for ${name}`,
    nameTaken: (name: string) => `Another player is already called ${name}.`,
    rename: 'Rename',
  },
  estate: {
    title: 'Deeds',
    of: (name: string) => `${name}’s deeds`,
    none: 'None.',
    moves: { build: 'Build', sell: 'Sell', mortgage: 'Mortgage', unmortgage: 'Lift mortgage' },
  },
  trade: {
    title: 'Trade',
    partner: 'Trade with',
    gives: (name: string) => `${name} gives`,
    cash: 'Cash',
    jailCards: 'Jail cards',
    upTo: (what: string, most: string) => `${what}, up to ${most}`,
    total: (amount: string) => `Cash and list prices: ${amount}`,
    offer: 'Make the offer',
    counter: 'Counter-offer',
    counterTo: (name: string) => `Counter-offer to ${name}`,
    rejectAndOffer: 'Reject, and offer this',
  },
  warnings: {
    leaves: (name: string) => `${name} will leave the game, and lose everything.`,
    ends: 'The game will end, and the richest will win.',
    groupFalls: (lots: string) =>
      `The bank has too few houses to break this hotel, so buildings will come down on all of ${lots}.`,
    newGame: 'The game in progress will be lost.',
  },
};

export type Words = typeof english;
