import { defineConfig, type Options } from 'tsup';

const entry = {
  index: 'src/index.ts',
  starter: 'src/games/starter/index.ts',
  quiz: 'src/games/quiz/index.ts',
  classic: 'src/games/classic/index.ts',
  extensions: 'src/extensions/index.ts',
  editions: 'src/games/editions/index.ts',
  display: 'src/display/index.ts',
  questions: 'src/questions/index.ts',
  judge: 'src/judge/index.ts',
  'judge-worker': 'src/judge/worker/index.ts',
  bots: 'src/bots/index.ts',
  sim: 'src/sim/index.ts',
  'sim-node': 'src/sim/node.ts',
  room: 'src/room/index.ts',
  'boardgame-io': 'src/adapters/boardgame-io.ts',
  testing: 'src/testing/index.ts',
};

// Only fp-ts's CommonJS build loads under native ESM, and only its ES build can be shaken.
const withFpTsInlined: Options = {
  treeshake: true,
  esbuildOptions(options) {
    options.alias = {
      'fp-ts/lib/Either.js': 'fp-ts/es6/Either.js',
      'fp-ts/lib/function.js': 'fp-ts/es6/function.js',
    };
  },
};

// Jest and its kin cannot run `import()` from CommonJS, so there the detector and the Word reader are required.
const requireDetector: NonNullable<Options['plugins']>[number] = {
  name: 'require-detector',
  renderChunk(code) {
    if (this.format !== 'cjs') return undefined;
    return {
      code: code
        .replace('await import("jschardet")', 'require("jschardet")')
        .replace('await import("mammoth")', '{ default: require("mammoth") }'),
    };
  },
};

export default defineConfig([
  {
    ...withFpTsInlined,
    entry: {
      ...entry,
      'sim-worker': 'src/sim/workers/worker.ts',
      'judge-browser': 'src/judge/browser.ts',
      'judge-thread': 'src/judge/worker/thread.ts',
    },
    format: ['esm', 'cjs'],
    noExternal: [/^fp-ts/],
    plugins: [requireDetector],
    // Shared chunks give every entry the same error class, in CommonJS too.
    splitting: true,
    // Writes out constants, such as `BANK`, where they are used.
    minifySyntax: true,
    shims: true,
    clean: ['!board-rules.standalone.js'],
    onSuccess: 'tsx scripts/schemas.ts',
    dts: { entry, compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    ...withFpTsInlined,
    entry: { 'board-rules.standalone': entry.index },
    format: 'esm',
    platform: 'browser',
    noExternal: [/./],
    env: { NODE_ENV: 'production' },
    minify: true,
  },
]);
