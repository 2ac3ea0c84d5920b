import { slug } from '../../base/slug.ts';
import { nameOfFile } from '../../campaign/page-name.ts';
import type { SourceIssue } from '../../campaign/page.ts';
import { languageOf, translations, translator, type LanguageSettings } from '../../language/translator.ts';

/**
 * The number of an issue that gives none but whose file is named in words, such as `Session 04 The Thaw`, and the
 * `opening` of that name up to the number's end. A date has none.
 */
export function numberInWords(
  { file, fields }: SourceIssue,
  settings: LanguageSettings,
): { number: string; opening: string } | undefined {
  const [, opening, word, number] =
    /^((?:(\p{L}+) #?|(?=\S+ ))0*(\d{1,3}))(?:$|[.,]? (?!\p{L}+\.? \d{4}))/u.exec(nameOfFile(file)) ?? [];
  if (!opening || !number || fields.number !== undefined) return undefined;
  const [t, usual] = [translator(settings), translations[languageOf(settings.lang)]];
  const nouns = ['issue', 'session'].flatMap((noun) => [noun, t(noun), usual?.[noun] ?? noun]).map(slug);
  return word === undefined || nouns.includes(slug(word)) ? { number, opening } : undefined;
}
