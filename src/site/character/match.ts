import { nameKey } from '../storage/names.ts';
import { figureOf, nameOf, type Character } from './roster.ts';

/** An imported character, and the saved one that it is or may be. */
export interface Match {
  imported: Character;
  saved?: Character;
  /** The imported figures that `saved` lacks, or has with another value. */
  changed: Character['figures'];
  /** Whether `saved` already has all that the import would give it. */
  isKnown: boolean;
}

/**
 * Pairs each imported character with a different saved one: a copy if there is any, else one with its name, else
 * one with its id, which has been renamed. Characters with no name and no figures are left out.
 */
export function matchImported(characters: Character[], here: Character[]): Match[] {
  const unmatched = new Map(here.map((character) => [character, nameKey(nameOf(character))]));
  const matches = characters
    .map((imported): Match => ({ imported, changed: changedFigures(imported), isKnown: false }))
    .filter(({ imported, changed }) => imported.name.trim() || Object.keys(changed).length > 0);

  function pair(
    isKnown: boolean,
    test: (imported: Character, saved: Character, names: string[]) => boolean,
  ): void {
    for (const match of matches.filter(({ saved }) => !saved)) {
      const { imported } = match;
      const name = nameKey(nameOf(imported));
      const [saved] = [...unmatched].find(([each, its]) => test(imported, each, [name, its])) ?? [];
      if (!saved) continue;
      unmatched.delete(saved);
      Object.assign(match, { saved, isKnown, changed: changedFigures(imported, saved) });
    }
  }

  const count = (imported: Character, saved?: Character): number =>
    Object.keys(changedFigures(imported, saved)).length;
  pair(true, (imported, saved, [name, its]) => name === its && count(imported, saved) === 0);
  // "Keep both" saved its copy under a numbered name.
  pair(
    true,
    (imported, saved, [name = '', its = '']) =>
      name !== its &&
      unnumbered(name) === unnumbered(its) &&
      count(imported, saved) + count(saved, imported) === 0 &&
      [...unmatched.values()].includes(name),
  );
  pair(false, (_imported, _saved, [name, its]) => name === its);
  pair(false, (imported, saved) => imported.id === saved.id);
  return matches;
}

function unnumbered(name: string): string {
  return name.replace(/ \d+$/, '');
}

/** A blank figure is not a change, so an import never erases one. */
function changedFigures({ figures }: Character, saved?: Character): Character['figures'] {
  return Object.fromEntries(
    Object.entries(figures).filter(
      ([key, text]) => text.trim() && text.trim() !== (saved && figureOf(saved, key).trim()),
    ),
  );
}
