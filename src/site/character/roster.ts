import { slug } from '../../base/slug.ts';
import { t } from '../../language/browser.ts';
import { isRecord, type Format } from '../storage/format.ts';

export interface Character {
  id: string;
  name: string;
  /** As typed, by `figureKey`. Those that no calculator asks for any more stay. */
  figures: Record<string, string>;
}

export interface Roster {
  characters: Character[];
  /** The id of the one whom calculators start from. */
  active?: string;
}

export const rosterFormat: Format<Roster> = {
  name: 'characters',
  version: 1,
  empty: { characters: [] },
  read: ({ characters, active }) =>
    Array.isArray(characters) && characters.every(isCharacter)
      ? { characters, active: typeof active === 'string' ? active : undefined }
      : undefined,
};

function isCharacter(value: unknown): value is Character {
  return (
    isRecord(value) &&
    isRecord(value.figures) &&
    [value.id, value.name, ...Object.values(value.figures)].every((text) => typeof text === 'string')
  );
}

export function activeCharacter({ characters, active }: Roster): Character | undefined {
  return characters.find(({ id }) => id === active) ?? characters[0];
}

export function nameOf({ name }: Character): string {
  return name.trim() || t('Unnamed character');
}

/** `from: AG` and `from: ag` are one figure. */
export function figureKey(from: string): string {
  return slug(from) || from;
}

export function figureOf({ figures }: Character, from: string): string {
  const key = figureKey(from);
  return (Object.hasOwn(figures, key) && figures[key]) || '';
}
