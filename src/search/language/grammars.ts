// A built site has a stand-in for this module, which imports its own language alone: see `build/astro/own-grammar.ts`.
import { grammar as english } from './english.ts';
import { grammar as french } from './french.ts';
import { grammar as german } from './german.ts';
import type { Grammar } from './grammar.ts';
import { grammar as italian } from './italian.ts';
import { grammar as other } from './other.ts';
import { grammar as spanish } from './spanish.ts';

const grammars = { english, french, german, italian, spanish, other };
const names = new Map<string, keyof typeof grammars>([
  ['en', 'english'],
  ['de', 'german'],
  ['fr', 'french'],
  ['es', 'spanish'],
  ['it', 'italian'],
]);

/** The name of the file here that has a language's grammar. */
export function grammarName(code: string): keyof typeof grammars {
  return names.get(code.toLowerCase().split('-')[0]!) ?? 'other';
}

export function grammarOf(code: string): Grammar {
  return grammars[grammarName(code)];
}
