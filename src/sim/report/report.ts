/** How often tokens came to rest on each square. */
export interface Occupancy {
  /** By square number. On the jail square, these are the players just visiting. */
  readonly squares: readonly number[];
  /** The count for players who were in jail. It is 0 in a game without a jail. */
  readonly inJail: number;
}

/** What was simulated. Reports can be merged only if all these fields are equal. */
export interface SimulationSetup {
  /** The game's name. */
  readonly variant: string;
  /** The variant's `version`. */
  readonly version: number;
  /** The seed, as text. */
  readonly seed: string;
  /** Each bot's name, in the order given. */
  readonly bots: readonly string[];
  /** Whether each bot moved to the next seat after each game. */
  readonly rotateSeats: boolean;
  /** A hash of the complete rules, which may hold a whole question bank. */
  readonly rules: string;
  /** A hash of the position that every game started from, if any. */
  readonly position: string | null;
  /** The most rolls in a game, if there was a limit. */
  readonly maxRolls: number | null;
  /** The most turns in a game. */
  readonly maxTurns: number;
}

/** A description of a report's rules, for showing to people. */
export interface ReportLabels {
  /** The rules that differ from the defaults, such as `salary: 100`, or else `default`. */
  readonly rules: string;
  /** What `income` is counted in, such as `£` or `points`. */
  readonly unit: string;
}

/** The board that a report is about. */
export interface ReportBoard {
  /** By square number: its name in `rules.board`, or `Square 7` where it has none. */
  readonly names: readonly string[];
  /** The square that prisoners are on, in a game with a jail. */
  readonly jail: number | null;
}

/** A run of consecutive games. */
export interface Shard {
  /** The number of the first game. */
  readonly firstGame: number;
  /** The number of games. */
  readonly games: number;
}

/** How many games lasted each number of rounds. */
export interface GameLengths {
  /** The counts for games that ended normally, before any limit. */
  readonly finished: Readonly<Record<number, number>>;
  /** The counts for games that `rules.maxRounds`, `maxRolls` or `maxTurns` stopped. */
  readonly unfinished: Readonly<Record<number, number>>;
}

/** What happened over many games. A report is plain JSON and holds counts, so reports merge exactly. */
export interface SimulationReport {
  /** What was simulated. */
  readonly setup: SimulationSetup;
  /** The rules in words. A report from release 0.1.0 does not have this field. */
  readonly labels?: ReportLabels;
  /** The squares of the board. */
  readonly board: ReportBoard;
  /** Which games were played, in order. There is one shard unless a merge left gaps. */
  readonly shards: readonly Shard[];
  /** How many games. Each was won outright, or is counted in `ties`, `noWinner` or `stopped`. */
  readonly games: number;
  /** Games ended by their own rules, not by `rules.maxRounds`, `maxRolls` or `maxTurns`. */
  readonly finished: number;
  /**
   * The games that each bot won alone, in the order of `bots`. The leader at `rules.maxRounds` has won. A team's win counts
   * for each of its players.
   */
  readonly wins: readonly number[];
  /** The same wins, in turn order. */
  readonly winsBySeat: readonly number[];
  /** Games whose winners are not all on one team. */
  readonly ties: number;
  /** Games that ended with nobody left to win. */
  readonly noWinner: number;
  /** Games that `maxRolls` or `maxTurns` stopped, with no outcome. */
  readonly stopped: number;
  /** The number of turns. Extra rolls after a double are part of the same turn. */
  readonly turns: number;
  /** Throws of the dice to move or to leave jail. */
  readonly rolls: number;
  /** Moves of every kind. */
  readonly moves: number;
  /** How long the games lasted. */
  readonly rounds: GameLengths;
  /** Where turns ended. It sums to `turns`. */
  readonly occupancy: Occupancy;
  /** Where the player stood after each roll and its effects. The counts add up to `rolls`. */
  readonly occupancyPerRoll: Occupancy;
  /** What players paid each other because of each square, such as rent, by square number. */
  readonly income: readonly number[];
}
