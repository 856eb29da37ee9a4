/** Runs in Pyodide, and gives `run`, which returns nothing, or a fault and its detail as JSON. */
export const HARNESS = `
import io, json, sys, traceback, types
# Loaded now, so that importing them takes none of a program's time.
import bisect, collections, dataclasses, functools, heapq, itertools, math, re, string, typing

FILE = 'solution.py'


class Output(io.TextIOBase):
    def __init__(self, printed):
        self.printed = printed

    def write(self, text):
        self.printed(text)
        return len(text)


def describe(error):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    where = f' (line {lines[-1]})' if lines else ''
    return ''.join(traceback.format_exception_only(error)).strip() + where


def execute(source, name, calls, returned):
    decode, encode = json.JSONDecoder().decode, json.JSONEncoder(allow_nan=False).encode
    module = sys.modules['solution'] = types.ModuleType('solution')
    try:
        fault = 'syntax'
        code = compile(source, FILE, 'exec')
        fault = 'exception'
        exec(code, module.__dict__)
        solution = module.__dict__.get(name)
        if not callable(solution):
            return 'no-function', ''
        for args in calls:
            fault = 'exception'
            result = solution(*decode(args))
            fault = 'not-json'
            returned(encode(result))
    except MemoryError:
        return 'memory', ''
    except RecursionError:
        return 'stack', ''
    except BaseException as error:
        return fault, describe(error)
    finally:
        module.__dict__.clear()


def restore(namespace, saved):
    for key in namespace.keys() - saved.keys():
        del namespace[key]
    namespace.update(saved)


def run(source, name, calls, printed, returned):
    # One interpreter serves every program, so what one does to a module is undone for the next.
    namespaces = [sys.modules, *(vars(it) for it in sys.modules.values() if type(it) is types.ModuleType)]
    saved = [(namespace, namespace.copy()) for namespace in namespaces]
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = Output(printed)
    sys.setrecursionlimit(20_000)
    try:
        failure = execute(source, name, json.loads(calls), returned)
    finally:
        for namespace, before in saved:
            restore(namespace, before)
    return failure and json.dumps({'fault': failure[0], 'detail': failure[1]})


run
`;
