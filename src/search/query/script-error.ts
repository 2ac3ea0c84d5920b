/** A script failed to load. A browser may remember that, and not ask for it again until the page is reloaded. */
export class ScriptError extends Error {}

export function failedScript(cause: unknown): never {
  throw new ScriptError('A script could not be loaded.', { cause });
}
