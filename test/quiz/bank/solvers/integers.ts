import { count, explore, range } from './exhaust.js';

const ones = (n) => count([...n.toString(2)], (bit) => bit === '1');
const divisors = (n) => range(1, n).filter((divisor) => n % divisor === 0);
const isPrime = (n) => divisors(n).length === 2;
const remainders = (a, b) => (b === 0 ? [] : [a % b, ...remainders(b, a % b)]);

function jugMoves([a, b], [sizeA, sizeB]) {
  const toB = Math.min(a, sizeB - b);
  const toA = Math.min(b, sizeA - a);
  return [
    [sizeA, b],
    [a, sizeB],
    [0, b],
    [a, 0],
    [a - toB, b + toB],
    [a + toA, b - toA],
  ];
}

/** Bit tricks and Number theory. */
export const integerSolvers = {
  'count-set-bits': ({ numbers: [n] }) => ones(n),
  'shift-left': ({ numbers: [n, places] }) => n << places,
  'bitwise-and': ({ numbers: [a, b] }) => a & b,
  'power-of-two-test': () => (option) => {
    const passes = new Function('n', `return ${option};`);
    return range(1, 1024).every((n) => passes(n) === Number.isInteger(Math.log2(n)));
  },
  'hamming-distance': ({ numbers: [a, b] }) => ones(a ^ b),
  'lowest-set-bit': ({ numbers: [n] }) => n & -n,
  'range-and': ({ numbers }) => range(...numbers).reduce((a, b) => a & b),
  'submask-walk': ({ numbers: [m] }) =>
    count(
      explore(m, (s) => [(s - 1) & m]),
      (s) => s !== 0,
    ),

  'greatest-common-divisor': ({ numbers: [a, b] }) => divisors(a).findLast((d) => b % d === 0),
  'pick-the-primes': () => (option) => isPrime(Number(option)),
  'euclid-remainders': ({ numbers }) => remainders(...numbers),
  'trial-division-limit': ({ numbers: [n] }) => {
    const candidates = range(2, Math.floor(Math.sqrt(n))).filter(isPrime);
    return candidates.find((prime) => n % prime === 0) ?? candidates.at(-1);
  },
  'modular-power': ({ numbers }) => {
    const [base, power, modulus] = numbers.map(BigInt);
    return Number(base ** power % modulus);
  },
  'factorial-trailing-zeros': ({ numbers: [n] }) => {
    const factorial = range(1, n).reduce((total, factor) => total * BigInt(factor), 1n);
    return String(factorial).match(/0*$/)[0].length;
  },
  'modular-inverse': ({ numbers: [factor, remainder, modulus] }) =>
    range(1, modulus).find((x) => (factor * x) % modulus === remainder),
  'water-jug-amounts':
    ({ numbers: sizes }) =>
    (option) =>
      explore([0, 0], (jugs) => jugMoves(jugs, sizes))
        .flat()
        .includes(Number(option)),
};
