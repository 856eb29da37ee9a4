/**
 * The guides in reading order, grouped by reader. A name is a file in `docs/guides`, and its label
 * is that file's first heading. The build fails if a guide is missing from this list.
 */
export const SIDEBAR = {
  'Getting started': ['getting-started', 'tutorial', 'state', 'glossary'],
  'The games': ['classic', 'quiz', 'starter'],
  'Your own rules': ['house-rules', 'extensions', 'your-own-variant'],
  'Building an app': [
    'saves',
    'languages',
    'pictures',
    'react',
    'vue',
    'multiplayer',
    'own-server',
    'whole-class',
  ],
  'For teachers': ['classroom', 'question-files', 'judge', 'results'],
  Simulation: ['simulation', 'comparing', 'odds', 'bots', 'search', 'many-machines'],
  Reference: [
    'moves',
    'events',
    'errors',
    '../reference/index',
    '../examples/index',
    '../performance',
    '../architecture',
    '../changelog',
  ],
};
