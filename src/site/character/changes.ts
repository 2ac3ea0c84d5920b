import type { Change } from '../storage/store.ts';
import type { Character, Roster } from './roster.ts';

/** Changes only what is given, and chooses the character. A character who isn't there yet, or whom another tab has deleted, is added. */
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

export function choose(id: string): Change<Roster> {
  return (roster) => ({ ...roster, active: id });
}

/** Adds characters whose ids are new here. */
export function add(added: Character[]): Change<Roster> {
  return (roster) => ({ ...roster, characters: [...roster.characters, ...added] });
}
