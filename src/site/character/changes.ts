import { decode } from '../storage/format.ts';
import type { Change } from '../storage/store.ts';
import { unusedName } from '../storage/unused-name.ts';
import { nameOf, rosterFormat, type Character, type Roster } from './roster.ts';

const largestFile = 1_000_000;

/** Changes only what is given. A character who isn't there yet, or whom another tab has deleted, is added. */
export function edit(character: Character, { name, figures }: Partial<Character>): Change<Roster> {
  const edited = (before: Character): Character => ({
    ...before,
    name: name ?? before.name,
    figures: { ...before.figures, ...figures },
  });
  return ({ characters }) => ({
    active: character.id,
    characters: characters.some(({ id }) => id === character.id)
      ? characters.map((each) => (each.id === character.id ? edited(each) : each))
      : [...characters, edited(character)],
  });
}

export function remove({ id }: Character): Change<Roster> {
  return (roster) => ({ ...roster, characters: roster.characters.filter((each) => each.id !== id) });
}

/** The characters of an exported file, or why it has none. */
export async function readFile(file: File): Promise<Character[] | string> {
  const text = file.size > largestFile ? '' : await file.text().catch(() => '');
  const roster = decode(rosterFormat, text);
  if (roster === 'newer')
    return `“${file.name}” comes from a newer version of the site. Nothing was changed.`;
  if (roster === 'unreadable')
    return `“${file.name}” is not a file of characters from Export, or has been damaged since. Nothing was changed.`;
  return roster.characters;
}

/** Those who aren't here already, figure for figure. */
export function newcomers(arriving: Character[], { characters }: Roster): Character[] {
  const likeness = ({ name, figures }: Character): string =>
    JSON.stringify([
      name,
      Object.entries(figures)
        .filter(([, figure]) => figure)
        .sort(),
    ]);
  const here = new Set(characters.map(likeness));
  return arriving.filter((character) => !here.has(likeness(character)));
}

/** Replaces nobody: a namesake is numbered. Each needs an id that no one here has. */
export function add(arriving: Character[]): Change<Roster> {
  return (roster) => {
    const characters = [...roster.characters];
    for (const character of arriving) {
      characters.push({ ...character, name: unusedName(nameOf(character), characters) });
    }
    return { ...roster, characters };
  };
}
