import type { Edition } from '../edition/model.ts';

/**
 * The edition that the site shows. Astro loads the site in a module graph of its own, in the process that made
 * the edition, so it is handed over on the global object.
 */
export function getEdition(): Edition {
  return Reflect.get(globalThis, Symbol.for('questcrier.edition'));
}
