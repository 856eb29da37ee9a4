import { EXACT_INTEGER } from '../protocol.js';

/**
 * Runs in Pyodide after `ENVIRONMENT`. Its `start` gives the function that performs each step of an
 * `Interpreter`. A step that fails returns "!" and a `Failure` as JSON.
 */
export const HARNESS = String.raw`
import json, traceback, types

FILE = 'solution.py'
# The words in which Python says that an integer does not fit in a word of the machine.
WORD_SIZE = re.compile(r'ssize_t|C (unsigned )?long|sys\.maxsize')
LONG_NUMBER = re.compile(r'\d{16}')


def describe(error):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    where = f' (line {lines[-1]})' if lines else ''
    return ''.join(traceback.format_exception_only(error)).strip() + where


def failure_of(error, fault):
    if isinstance(error, MemoryError):
        return {'fault': 'memory'}
    if isinstance(error, RecursionError):
        return {'fault': 'stack'}
    detail = describe(error)
    if isinstance(error, (OverflowError, ValueError)) and WORD_SIZE.search(detail):
        return {'fault': 'word-size', 'detail': detail}
    if isinstance(error, ModuleNotFoundError):
        module = str(error.name).strip('_').partition('.')[0]
        return {'fault': 'unavailable', 'feature': module, 'detail': detail}
    if isinstance(error, RuntimeError) and 'start new thread' in detail:
        return {'fault': 'unavailable', 'feature': 'threading', 'detail': detail}
    return {'fault': fault, 'detail': detail}


def as_json(value):
    if isinstance(value, (collections.deque, range, array.array)):
        return list(value)
    if isinstance(value, (fractions.Fraction, decimal.Decimal)):
        return int(value) if value == int(value) else float(value)
    raise TypeError(f'Found a {type(value).__name__}.')


def exact_integer(digits):
    return int(digits) if len(digits) < 18 and abs(int(digits)) < 2 ** 53 else {'${EXACT_INTEGER}': digits}


# These are made before the program runs, which may change the json module.
decode = json.JSONDecoder().decode
decode_exactly = json.JSONDecoder(parse_int=exact_integer).decode
encode = json.JSONEncoder(allow_nan=False, default=as_json, separators=(',', ':')).encode


class Program:
    """Each step sets self.fault to what an exception would mean from there on."""

    def load(self, source, name):
        self.fault = 'syntax'
        # Some editors start a file with a byte order mark.
        code = compile(source.removeprefix(chr(0xFEFF)), FILE, 'exec')
        self.fault = 'exception'
        module = sys.modules['solution'] = types.ModuleType('solution')
        exec(code, module.__dict__)
        self.fault = 'no-function'
        self.solution = module.__dict__.get(name)
        if not callable(self.solution):
            raise NameError(f'{name} is not a function')

    def set_arguments(self, text):
        self.fault = 'exception'
        self.arguments = decode(text)

    def call(self):
        self.returned = self.solution(*self.arguments)

    def result(self):
        self.fault = 'not-json'
        text = encode(self.returned)
        return encode(decode_exactly(text)) if LONG_NUMBER.search(text) else text


def start(send):
    capture_output(send)
    program = Program()

    def perform(step, *args):
        try:
            return getattr(program, step)(*args) or ''
        except BaseException as error:
            return '!' + encode(failure_of(error, program.fault))
    return perform
`;
