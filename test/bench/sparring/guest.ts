import { pathToFileURL } from 'node:url';

/** Loads a bot from outside the project, which is named as `path/to/module.mjs#exportName`. */
export async function loadGuest(reference: string) {
  const [path, name = 'default'] = reference.split('#');
  const module = await import(pathToFileURL(path).href);
  if (typeof module[name] === 'function') return module[name];
  const choices = Object.keys(module).map((key) => `${path}#${key}`);
  throw new Error(`${path} exports no bot called "${name}". Choose from ${choices.join(', ')}.`);
}
