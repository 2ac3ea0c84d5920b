import { wordings, wordsOf, type LanguageSettings } from '../language/translator.ts';
import { withoutNote } from '../language/wording.ts';

/** Every English wording, in alphabetical order, with what a site with these settings says for it. */
export function listWords(settings: LanguageSettings): [wording: string, shown: string][] {
  const words = wordsOf(settings);
  return wordings
    .toSorted(new Intl.Collator('en', { ignorePunctuation: true }).compare)
    .map((wording) => [wording, words[wording] ?? withoutNote(wording)]);
}
