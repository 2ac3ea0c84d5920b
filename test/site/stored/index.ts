import { readFileSync } from 'node:fs';

/** What players' browsers hold. Never change one of these files: add one for the new version. */
export function stored(name: 'characters-1' | 'fight-1' | 'plain-fight-1') {
  return readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8');
}
