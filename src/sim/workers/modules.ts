import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import { parseShape } from '../../core/model/shape.js';
import { badField, reasonOf } from '../errors.js';

/** Where a bot or a variant of your own is, since a function cannot be sent to a worker. */
export interface ModuleExport {
  /** A JavaScript module: a `file:` URL, or a path from the working directory. */
  readonly module: string | URL;
  /** The export's name. The default is `default`. */
  readonly export?: string;
}

/** A built-in name, or an export whose address holds in any thread. */
export type Address = string | Readonly<Record<'module' | 'export', string>>;

export function addressOf(choice: unknown, path: string): Address {
  if (typeof choice === 'string') return choice;
  if (!isRecord(choice) || !('module' in choice)) {
    const complaint = 'must be a built-in name or { module, export }, for a worker to load';
    throw badField('invalid-options', path, complaint);
  }
  const shape = v.strictObject({
    module: v.union([v.string(), v.instance(URL)]),
    export: v.optional(v.string(), 'default'),
  });
  const given = unwrap(parseShape(shape, choice, 'invalid-options', path));
  const isUrl = given.module instanceof URL || given.module.startsWith('file:');
  const module = String(given.module);
  return { module: isUrl ? module : pathToFileURL(resolve(module)).href, export: given.export };
}

export function addressesOf(choices: readonly unknown[], path: string): Address[] {
  return choices.map((choice, at) => addressOf(choice, `${path}.${at}`));
}

export async function load(address: Address, path: string): Promise<unknown> {
  if (typeof address === 'string') return address;
  const exports: Record<string, unknown> = await import(address.module).catch((error: unknown) => {
    throw badField('invalid-module', `${path}.module`, `cannot be loaded (${reasonOf(error)})`);
  });
  // Node finds only some of a CommonJS module's names, but has them all under `default`.
  const found =
    exports[address.export] ?? (isRecord(exports.default) && exports.default[address.export]);
  if (found) return found;
  const complaint = `is "${address.export}", which ${address.module} does not export`;
  throw badField('invalid-module', `${path}.export`, complaint);
}
