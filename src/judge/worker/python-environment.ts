/** Runs in Pyodide before the snapshot, and makes it behave as Python does on a pupil's computer. */
export const ENVIRONMENT = `
import builtins, io, sys, time
# Loaded now, so that importing them takes none of a program's time.
import array, bisect, collections, copy, dataclasses, decimal, fractions, functools, graphlib
import heapq, itertools, math, operator, queue, random, re, statistics, string, typing

LONGEST_SEQUENCE = sys.maxsize
sys.maxsize = 2 ** 63 - 1
sys.setrecursionlimit(20_000)
sys.stdin = io.StringIO()
# Waiting uses no steps, so it would let a program run for ever.
time.sleep = lambda seconds: None


def with_long_ranges(search, is_before):
    """A binary search over range(10 ** 12) is a common idiom, which overflows a 32-bit index."""
    @functools.wraps(search)
    def bisect_any(a, x, lo=0, hi=None, *, key=None):
        if type(a) is not range or not a[LONGEST_SEQUENCE:]:
            return search(a, x, lo, hi, key=key)
        if hi is None:
            hi = a.index(a[-1]) + 1
        while lo < hi:
            middle = (lo + hi) // 2
            if is_before(a[middle] if key is None else key(a[middle]), x):
                lo = middle + 1
            else:
                hi = middle
        return lo
    return bisect_any


bisect.bisect_left = with_long_ranges(bisect.bisect_left, operator.lt)
bisect.bisect = bisect.bisect_right = with_long_ranges(bisect.bisect_right, lambda item, x: not x < item)


class Output(io.TextIOBase):
    def __init__(self, send):
        self.send = send
        self.wanted = send('')

    def write(self, text):
        self.wanted = self.wanted and self.send(text)
        return len(text)


def capture_output(send):
    output = sys.stdout = sys.stderr = Output(send)
    print_all = builtins.print

    # Output that would be dropped is not even put into words, so it takes none of the program's time.
    def print_wanted(*values, file=None, **options):
        if output.wanted or (sys.stdout if file is None else file) is not output:
            print_all(*values, file=file, **options)
    builtins.print = print_wanted
`;
