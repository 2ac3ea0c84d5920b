import type { Text } from 'mdast';
import { wordsOfKey } from './yaml.ts';

/** A field's name without its case, spaces and marks. */
export function bareKey(key: string): string {
  return key.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Fantasy Statblocks' own fields are English in any vault, so the site translates them. */
// prettier-ignore
const wordings = new Map(Object.entries({
  ac: 'AC', hp: 'HP', cr: 'CR', hitdice: 'Hit dice', speed: 'Speed', saves: 'Saves',
  skillsaves: 'Skills', skills: 'Skills', senses: 'Senses', languages: 'Languages', spells: 'Spells',
  damagevulnerabilities: 'Damage vulnerabilities', damageresistances: 'Damage resistances',
  damageimmunities: 'Damage immunities', conditionimmunities: 'Condition immunities', traits: 'Traits',
  actions: 'Actions', bonusactions: 'Bonus actions', reactions: 'Reactions',
  legendaryactions: 'Legendary actions', lairactions: 'Lair actions',
}));

export const abilities = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];

const abbreviation =
  /^(?:[a-z]{1,2}|[^aeiouy\P{ASCII}]{3}|str|dex|con|int|wis|cha|siz|pow|app|edu|san|mov|atk|soc)$/u;

export function wording(value: string): Text {
  return { type: 'text', value, isWording: true };
}

/** What a field is called on the page. */
export function labelOf(key: string): Text {
  const known = /^[a-z_]+$/.test(key) && wordings.get(bareKey(key));
  if (known) return wording(known);
  const words = wordsOfKey(key);
  const value = abbreviation.test(words)
    ? words.toUpperCase()
    : words.replace(/^./u, (first) => first.toUpperCase());
  return { type: 'text', value };
}

/** What Fantasy Statblocks takes as its own settings, and doesn't print. */
export const settings =
  /^(?:layout|dice|render|columns|column(?:width|height)|forcecolumns|bestiary|statblock|statblocklink|cssclass(?:es)?|monster|creature|extends|export|path|mtime|id)$/;
