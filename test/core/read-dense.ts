// Reads one dense text with each reader, in a process whose memory the caller has capped.
import { loadGame, loadHistory, loadLeaderboard, parseRules } from '../../dist/index.js';
import { DENSE } from './dense-texts.js';

const READERS = {
  loadGame: (json) => loadGame(`{"format":1,"state":{"variant":"classic","players":${json}}}`),
  loadHistory: (json) => loadHistory(`{"format":1,"initial":0,"cursor":0,"moves":${json}}`),
  parseRules: (json) => parseRules('classic', `{"board":${json}}`),
  loadLeaderboard: (json) => loadLeaderboard(`{"format":1,"games":${json}}`),
};

const json = DENSE[process.argv[2]]();
const results = Object.entries(READERS).map(([name, read]) => {
  const start = process.cpuUsage();
  const { code } = read(json).left;
  return [name, { code, ms: Math.round(process.cpuUsage(start).user / 1000) }];
});
console.log(JSON.stringify(Object.fromEntries(results)));
