import { join } from 'node:path';
import { Application, Converter, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { SOURCE } from './source.js';
import { groupByTask, TASK_ORDER } from './tasks.js';

/** These go over the options in `typedoc.json`. */
const OPTIONS: TypeDocOptions & PluginOptions = {
  plugin: ['typedoc-plugin-markdown'],
  name: 'API reference',
  readme: 'none',
  outputs: [{ name: 'markdown', path: join(SOURCE, 'reference') }],
  // One page for each entry point. A page for each name would take minutes to build.
  router: 'module',
  entryFileName: 'index',
  flattenOutputFiles: true,
  groupOrder: ['Modules', ...TASK_ORDER, '*'],
  hidePageHeader: true,
  hideBreadcrumbs: true,
  sanitizeComments: true,
  useCustomAnchors: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  propertyMembersFormat: 'table',
  tableColumnSettings: {
    hideInherited: true,
    hideModifiers: true,
    hideOverrides: true,
    hideSources: true,
  },
  logLevel: 'Warn',
};

/** Writes the API reference as Markdown. Returns whether typedoc found nothing to warn about. */
export async function writeReference(): Promise<boolean> {
  const app = await Application.bootstrapWithPlugins(OPTIONS);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => groupByTask(project));
  const project = await app.convert();
  if (!project) return false;
  app.validate(project);
  await app.generateOutputs(project);
  return !app.logger.hasErrors() && !app.logger.hasWarnings();
}
