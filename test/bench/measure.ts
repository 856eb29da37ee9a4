import { readFileSync } from 'node:fs';
import { MEASURES } from './measures.js';

const input = JSON.parse(readFileSync(0, 'utf8'));
console.log(JSON.stringify(await MEASURES[process.argv[2]](input)));
