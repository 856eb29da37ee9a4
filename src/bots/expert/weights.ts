/** The expert's judgement, as tuned in games against the trader. */
export const WEIGHTS = {
  /** The rounds over which a rent is counted. */
  horizon: 20,
  /** The spread, in lot prices, over which plans fade as they outrun the funds. */
  reach: 2,
  /** The cash, in lot prices, that plans leave untouched. */
  float: 0.5,
  /** The share of a whole group's promise that each lot of a broken one holds. */
  option: 0.12,
  /** That share for a group of which the bank still has lots. */
  openOption: 0.12,
  /** How much more one rival's gain hurts than an even share of the table's. */
  rivalry: 1.5,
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
  /** How much worse than cash lost it takes a chance of bankruptcy to be. */
  liftFloat: 1,
  /** The rent for each roll, in lot prices, above which jail is the better place. */
  shelter: 0.08,
  /** The share of a lot's worth that it bids up to. */
  bidShare: 1,
  buyShare: 1,
  snipe: 0.8,
};
