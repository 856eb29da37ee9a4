import { junior, mega } from 'board-rules/editions';
import { extendClassic, teams } from 'board-rules/extensions';
import { tableFor } from '../classic/table.js';

export * from '../classic/table.js';

export const pairs = extendClassic({ name: 'pairs', extensions: [teams] });

export const inTeams = (options) =>
  extendClassic({
    ...options,
    name: `${options.name}Teams`,
    extensions: [...options.extensions, teams],
  });

export const [juniorTable, megaTable, pairsTable] = [junior, mega, pairs].map(tableFor);

export const squaresOf = (game) => game.players.map(({ square }) => square);

export const tickets = (held, plain = 10, cancelling = 0) => ({
  busTickets: { held, plain, cancelling },
});

export const lotsOf = ({ rules }) =>
  rules.board.flatMap((site, at) => ('price' in site ? [at] : []));
