import type { ProblemCode } from '../../../core/words/problems.js';
import type { ExtensionProblemCode } from '../../../extensions/problems.js';
import type { ClassicProblemCode } from '../../../games/classic/words/problems.js';
import type { QuizProblemCode } from '../../../games/quiz/words/problems.js';
import type { StarterProblemCode } from '../../../games/starter/words/problems.js';
import type { RoomProblemCode } from '../../../room/problems.js';
import type { Locale } from '../../locale.js';

/** The editions and the Speed Die are written as an app would write them, so their codes are in no table. */
type EditionProblemCode = 'needs-more-streets' | 'needs-two-dice' | 'unequal-sides';

type Code =
  | ProblemCode
  | ClassicProblemCode
  | QuizProblemCode
  | StarterProblemCode
  | RoomProblemCode
  | ExtensionProblemCode
  | EditionProblemCode;

const TYPES = new Map<unknown, string>([
  ['number', 'un número'],
  ['string', 'un texto'],
  ['boolean', 'verdadero o falso'],
  ['Array', 'una lista'],
  ['Object', 'un objeto'],
]);
const SQUARES = new Map<unknown, string>([
  ['station', 'una estación'],
  ['utility', 'una compañía'],
  ['jail', 'una cárcel'],
]);
const BUILDINGS = new Map<unknown, string>([
  ['house', 'casas'],
  ['hotel', 'hoteles'],
]);

export const problems: Locale['problems'] = {
  // Core: any value
  unreadable: 'no se puede leer',
  'too-deep': 'tiene más de {limit} niveles',
  'too-many-values': 'supera el límite de {limit} valores',
  'not-finite': 'debe ser un número finito, no {received}',
  'not-json-type': 'debe ser JSON simple, no {received}',
  'not-json': 'debe ser JSON simple',
  'proto-key': 'no puede tener una clave llamada __proto__',
  'meta-too-long': 'debe ocupar como máximo 4.000 caracteres de JSON',
  'async-schema': 'tiene un esquema asíncrono',
  'schema-threw': 'ha hecho fallar su esquema ({cause})',
  'too-small': 'debe ser como mínimo {limit}, no {received}',
  'too-big': 'debe ser como máximo {limit}, no {received}',
  'too-short': 'debe tener una longitud mínima de {limit}, no {received}',
  'too-long': 'debe tener una longitud máxima de {limit}, no {received}',
  'schema-refused': 'tiene un error: {cause}',
  'unknown-field': 'no es un campo conocido',
  missing: 'no puede faltar',
  'not-integer': 'debe ser un número entero, no {received}',
  'wrong-type': ({ expected, received }) =>
    `debe ser ${TYPES.get(expected) ?? expected}, no ${received}`,
  'not-allowed': 'no puede ser {received}',
  'wrong-value': 'debe ser {value}',
  'over-limit': 'debe ser como máximo {limit}',
  'not-an-object': 'debe ser un objeto',
  'not-a-list': 'debe ser una lista',
  'not-text': 'debe ser un texto',
  'not-a-number': 'debe ser un número',
  'not-whole': 'debe ser un número entero',
  'not-a-count': 'debe ser un número entero a partir de 1',
  'not-an-index': 'debe ser un número entero de 0 a {limit}, no {received}',

  // Core: setups, moves and saves of any game
  'player-count': 'deben ser {min}, no {received}',
  'player-range': 'deben ser de {min} a {max}, no {received}',
  'player-count-by-rule': 'deben ser {min} (véase {setBy}), no {received}',
  'player-range-by-rule': 'deben ser de {min} a {max} (véase {setBy}), no {received}',
  'not-a-player': 'no es nadie de la partida',
  'off-board': 'queda fuera del tablero',
  'not-in-game': 'no forma parte de este juego',
  'extra-players': 'nombra a más personas de las que juegan',
  'is-a-view': 'no puede ser una vista',
  'not-a-visit': 'debe ser un objeto con player y square',
  'not-a-move': 'debe ser un objeto con type y player',
  'not-a-move-name': 'debe ser el nombre de una jugada',
  'not-a-move-number': 'debe ser el moveNumber de una vista de esta partida',
  'needed-to-replay': 'hace falta para repetir la partida',
  'same-names': 'deben tener nombres distintos',
  'not-a-parser': 'debe ser una función o un Standard Schema',
  'past-last-move': 'está más allá de la última jugada',
  'no-migration': 'no tiene migración',
  'not-players': 'deben ser personas de la partida',
  'board-mismatch': 'debe coincidir con el tablero',
  'not-over': 'debe ser "over", porque la partida ha terminado',
  'past-max-rounds': 'supera rules.maxRounds',
  'phase-misfit': '({type}) no encaja en la partida',
  misfit: 'no encaja en la partida',
  'no-rule': 'no tiene regla: "{type}"',
  'not-a-member': 'no es miembro de ningún equipo',
  'wrong-team': 'no es miembro de ese equipo',

  // Starter
  'past-turns': 'supera rules.turns',
  'go-owned': 'debe ser 0: la Salida no se compra',

  // Classic: the rules
  'needs-square': ({ kind }) => `necesita ${SQUARES.get(kind) ?? kind} en el tablero`,
  'second-jail': 'es una segunda cárcel',
  'needs-chance-card': 'necesita una carta de Suerte que robar',
  'mixed-group': 'es un grupo de otro tipo de propiedad',
  'too-few-rents': 'necesita un importe por cada una de las {count} propiedades de su grupo',
  'needs-two-dice': 'necesita dos dados normales',
  'needs-jackpot-rule': 'necesita rules.freeParkingJackpot',
  'needs-own-deck': 'hace falta, porque las cartas de la edición no encajan en este tablero',
  'go-misplaced': 'debe ser "go" en la casilla 0, y solo en ella',
  'endless-cards': 'necesita una carta que no lleve a otra carta',
  'same-building-name': 'es el nombre de otro edificio',

  // Classic: positions and saves
  'not-on-jail': 'necesita la casilla de la cárcel',
  bankrupt: 'está en quiebra',
  'bankrupt-with-assets': 'está en quiebra, así que no puede tener nada',
  'needs-owner': '({name}) necesita un dueño',
  'not-ownable': '({name}) no puede tener dueño',
  'owner-bankrupt': '({name}) está en quiebra',
  'needs-whole-group': '({name}) necesita un grupo completo de calles sin hipotecas',
  'too-many-houses': '({name}) supera rules.housesPerHotel',
  'uneven-group': '({name}) deja su grupo desigual',
  'bad-pile': 'repite una carta, o tiene una que no es del mazo',
  'jail-cards-mismatch': 'debe tener todas las cartas salvo los indultos repartidos',
  'too-few-playing': 'tiene muy pocas personas en juego',
  'bankruptcy-ends-game': 'tiene una quiebra, que habría terminado la partida',
  'over-stock': ({ building }) =>
    `tiene más ${BUILDINGS.get(building) ?? `edificios «${building}»`} que la banca`,
  'count-mismatch': 'debe ser {value}, como en las casillas',
  'not-their-mortgages': 'deben ser sus propiedades hipotecadas',

  // Quiz: the rules and the questions
  blank: 'no puede quedar en blanco',
  repeats: 'no admite repeticiones',
  'json-too-long': 'debe ocupar como máximo {limit} caracteres de JSON',
  'start-misplaced': 'debe empezar por "start", y no repetirlo',
  'no-question-square': 'debe tener una casilla de pregunta',
  'scale-order': 'debe ir de la puntuación más alta a la más baja',
  'no-questions': 'debe tener al menos una pregunta',
  'same-ids': 'deben tener cada una su propio id',
  'questions-too-long':
    'son demasiado largas para guardar la partida: acórtalas o baja rules.handSize',
  'not-an-identifier':
    'solo admite letras ASCII, cifras y guiones bajos, y no puede empezar por una cifra',
  'argument-count': 'deben tener cada uno un argumento por parámetro',
  'option-twice': 'no puede nombrar dos veces una opción',
  'not-option-indexes': 'debe contener índices de opciones, contados desde 0',
  'bad-address': 'debe ser una dirección https: o un nombre relativo',
  'same-left-texts': 'no pueden repetir el texto de la izquierda',
  'range-order': 'debe empezar por el número menor',
  'mixed-parts': 'debe contener solo listas o solo textos',
  'too-few-edges': 'no tiene aristas suficientes para conectar sus nodos',
  'needs-one-field': 'debe tener uno de los campos {fields}',
  'generates-too-much': 'debe generar como máximo {limit} valores',
  'needs-expected': 'debe tener una solución, o un resultado esperado en cada prueba',

  // Quiz: answers and reports
  'not-an-option': 'debe ser el texto de una de las opciones',
  'not-options': 'debe ser una lista con el texto de una o más opciones, sin repetirlas',
  'not-matches': 'debe ser una lista con el texto de una opción por cada elemento, en orden',
  'not-a-numeric-answer': 'debe ser un número, como 1500 o -2.5',
  'blank-answer': 'debe ser un texto que no esté en blanco',
  'not-quiz-states': 'deben ser estados completos del concurso',

  // Quiz: positions and saves
  'negative-score': 'está por debajo de cero para alguien que sigue en juego',
  'vote-of-player-out': 'es el voto de alguien que ya no juega',
  'corner-in-play': 'es una esquina, que no tiene dueño ni se resuelve ni se bloquea',
  'out-of-game': 'ya no está en la partida',
  'owned-unsolved': 'debe ser como mínimo 1 en una casilla con dueño',
  'not-playing': 'no es nadie que siga en juego',
  'finished-blocked': 'debe ser 0 en una casilla resuelta',
  'not-a-card': 'no es una carta',
  'pile-count': 'deben ser {count} montones de cartas',
  'tally-count': 'debe tener un recuento por persona',
  'in-future': 'está en el futuro',
  'not-the-waiting-answer': 'debe ser la respuesta pendiente de corrección',
  closed: 'está cerrado',
  'wrong-question': 'no es la pregunta que salió en esta casilla',
  'already-used': 'ya se ha usado',
  'wrong-winners': 'deben ser quienes tienen más puntos',
  'not-the-open-square': 'debe ser la casilla abierta en la que está quien juega',
  'ends-game': 'habrían terminado la partida',
  'not-in-state': 'no forma parte de un estado',

  // Room
  'seat-count': 'debe tener una entrada por cada una de las {count} personas de la partida',
  'user-seated-twice': 'daría dos asientos a "{user}"',
  'bot-as-host': 'haría anfitrión a un bot',
  'bot-cannot-play': 'nombra al bot {bot}, que no sabe jugar a este juego',
  'member-seated-twice': 'daría dos asientos a una misma persona',
  'not-own-id': 'debe ser el id de quien envía la jugada',
  'no-move-type': 'debe ser un objeto con type',
  'not-own-seat': 'debe ser {player}, el asiento de quien envía la jugada',
  'log-too-long': 'tiene más jugadas que la partida',
  'clocks-mismatch': 'debe nombrar a las personas a las que espera la partida',

  // Extensions and editions
  'bad-sides': 'debe nombrar una vez a cada persona, de la 1 a la {limit}',
  'past-max-players': 'nombra a más personas que rules.maxPlayers',
  'needs-more-streets': 'necesita más calles de su grupo',
  'unequal-sides': 'debe tener cuatro lados iguales',
} satisfies Record<Code, Locale['problems'][string]>;
