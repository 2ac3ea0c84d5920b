import { z } from 'zod';
import { didYouMean, type Fault } from '../base/problems.ts';
import { wordings } from '../language/translator.ts';
import { placeholdersIn } from '../language/wording.ts';
import { refuse } from './fields.ts';

const known = new Set(wordings);
const longest = 600;

/** A keyboard has only straight quotation marks. */
const asTyped = (wording: string): string =>
  wording.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ');
const byTyped = new Map(wordings.map((wording) => [asTyped(wording), wording]));
const wordingOf = (key: string): string => (known.has(key) ? key : (byTyped.get(asTyped(key.trim())) ?? key));

/** What is wrong with the GM's own wording for something, and the remedy. */
function faultIn(key: string, own: string): Fault | undefined {
  const wording = wordingOf(key);
  if (!known.has(wording)) {
    const noted = wordings.find((each) => each.startsWith(`${key} [`) || each.split('|').includes(key));
    const fix = didYouMean(noted ?? key, wordings, 'Run "npx questcrier words" for the whole list.');
    return { message: 'is not something that the site says', fix };
  }
  const [wanted, given] = [placeholdersIn(wording), placeholdersIn(own)];
  const [strange] = own.match(/\{[^{}]*\}/g)?.filter((each) => !wanted.includes(each)) ?? [];
  const lacking = wanted.find((each) => !given.includes(each));
  if (!own || (!strange && !lacking)) return undefined;
  return {
    message: strange ? `has no ${strange} to fill in` : `has lost its ${lacking}`,
    fix:
      wanted.length > 0
        ? `Use ${wanted.join(' and ')}, untranslated, where the site fills something in.`
        : 'Take out the braces.',
  };
}

/** The GM's wordings, by the English that each replaces. One that is left empty replaces nothing. */
export const wordsSchema = z
  .record(z.string(), z.string().trim().max(longest).meta({ title: 'Your wording' }))
  .superRefine((words, context) => {
    for (const [key, own] of Object.entries(words)) {
      const fault = faultIn(key, own);
      if (fault) refuse(context, [key], fault);
    }
  })
  .transform((words): Record<string, string> =>
    Object.fromEntries(
      Object.entries(words).flatMap(([key, own]) =>
        own ? [[wordingOf(key), own.replace(/[\r\n\t]+/g, ' ')]] : [],
      ),
    ),
  )
  .prefault({})
  .meta({
    title: 'Words',
    description:
      'Your own wording for anything that the site says. Keep what is in {braces}, and a | between singular and plural.',
    noun: 'word',
    keyTitle: 'English wording',
  });
