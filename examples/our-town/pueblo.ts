// Our town's board with Spanish names, in euros. The town is made up.
import { townRules } from './town.js';

// biome-ignore format: a side of the board on every few lines
const NAMES = [
  'Salida', 'Calle del Horno', 'Metro Sur', 'Calle del Pozo', 'Impuesto sobre la Renta',
  'Estación del Puerto', 'Calle de la Era', 'Suerte', 'Calle del Molino', 'Calle de la Fuente',
  'Cárcel', 'Calle del Olivo', 'Compañía de la Luz', 'Calle del Almendro', 'Calle del Naranjo',
  'Estación del Río', 'Calle de la Escuela', 'Caja de Comunidad', 'Calle del Mercado', 'Calle del Teatro',
  'Aparcamiento Gratuito', 'Ronda del Castillo', 'Metro Norte', 'Ronda de la Muralla', 'Ronda del Puente',
  'Estación del Monte', 'Avenida del Sol', 'Avenida de la Luna', 'Compañía de Aguas', 'Avenida del Mar',
  'A la Cárcel', 'Paseo de los Álamos', 'Paseo de los Pinos', 'Caja de Comunidad', 'Paseo del Parque',
  'Estación Central', 'Suerte', 'Calle Real', 'Impuesto de Lujo', 'Plaza Mayor',
];

export const puebloRules = {
  currency: '€',
  board: townRules.board.map((site, square) => ({ ...site, name: NAMES[square] })),
};
