/** The expert's judgement, as tuned in games against the trader. */
export const WEIGHTS = {
  /** The rounds over which a rent is counted. */
  horizon: 28,
  /** The spread, in lot prices, over which plans fade as they outrun the funds. */
  reach: 0.6,
  /** The cash, in lot prices, that plans leave untouched. */
  float: 2,
  /** The share of a whole group's promise that each lot of a broken one holds. */
  option: 0.17,
  /** That share for a group of which the bank still has lots. */
  openOption: 0.17,
  /** How much more one rival's gain hurts than an even share of the table's. */
  rivalry: 2,
  /** The least gain, in lot prices, for which it offers a trade. */
  offerMargin: 0.3,
  /** The least gain for which it accepts one. */
  acceptMargin: 0.3,
  /** The share of its gain that it holds back in a first offer. */
  holdBack: 0.8,
  /** How many times worse a forced sale is than the cash lost by it. */
  caution: 2,
  /** How many times a lot's yield a building must have, for the lot to be mortgaged for it. */
  leverage: 1.5,
  /** The cash, in lot prices, that it keeps when lifting a mortgage outside its whole groups. */
  liftFloat: 1,
  /** The rent for each roll, in lot prices, above which jail is the better place. */
  shelter: 0.08,
  /** The share of its price that a lot must be worth for it to buy, rather than risk an auction. */
  bargain: 0.5,
} as const;
