import type { Grammar } from './grammar.ts';

/** Cutting words short joins most of their forms in languages that inflect at the end. */
export const grammar: Grammar = {
  stem: (word) => (/\d/.test(word) ? word : word.slice(0, 6).replace(/(?<=.{3})(?:e[nrs]|[aeos])$/, '')),
  isFiller: () => false,
  isVague: () => false,
  isNegation: () => false,
  isExample: () => false,
  expectations: () => [],
  synonyms: () => [],
};
