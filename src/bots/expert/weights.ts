/** The expert's judgement, as tuned in games against the trader, the swapper and the blocker. */
export const WEIGHTS = {
  /** The rounds over which a rent is counted. */
  horizon: 20,
  /** In a timed game, the rounds of rent that it counts for each round left. */
  pace: 0.94,
  /** The rounds before a timed game ends from which list prices begin to count. */
  endgame: 43,
  /** What the rent of a lot outside a whole group counts for. */
  bareRent: 1.4,
  /** The spread, in lot prices, over which plans fade as they outrun the funds. */
  reach: 0.79,
  /** The cash, in lot prices, that plans leave untouched. */
  float: 0.92,
  /** The share of a whole group's promise that all its lots but one hold. */
  option: 0.14,
  /** That share for a group of which the bank still has lots. */
  openOption: 0.24,
  /** The part of that share which fewer lots hold. */
  foothold: 0.55,
  /** How much more one rival's gain hurts than an even share of the table's. */
  rivalry: 4,
  /** The same, late in a game. */
  lateRivalry: 1.5,
  /** The rounds over which the one gives way to the other. */
  patience: 60,
  /** The least gain, in lot prices, for which it offers a trade. */
  offerMargin: 0.37,
  /** The least gain for which it accepts one. */
  acceptMargin: 0.94,
  /** The share of its gain that it holds back in a first offer. */
  holdBack: 0.79,
  /** How far below list prices, in lot prices, its haggling over a swap starts. */
  greed: 0.87,
  /** The least, in lot prices, by which it betters a refused offer. */
  raise: 0.15,
  /** The same, once it has offered all that the deal was worth. */
  lateRaise: 0.6,
  /** How much it prefers offering a swap to offering cash alone. */
  swapAppeal: 1.6,
  /** How many times worse a forced sale is than the cash lost by it. */
  caution: 2.6,
  /** How many times a lot's yield a building must have, for the lot to be mortgaged for it. */
  leverage: 1.8,
  /** The cash, in lot prices, that it keeps when lifting a mortgage outside its whole groups. */
  liftFloat: 0.5,
  /** The rent for each roll, in lot prices, above which jail is the better place. */
  shelter: 0.12,
  /** The share of its price that a lot must be worth for it to buy, rather than risk an auction. */
  bargain: 0.38,
} as const;
