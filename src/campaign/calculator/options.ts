import type { Option } from '../../formula/calculator.ts';
import { matchOptions } from '../../formula/read-input.ts';
import { plainFigures } from '../../formula/read-number.ts';
import { slug } from '../../base/slug.ts';
import { didYouMean } from '../../base/problems.ts';
import { CompileError } from './errors.ts';

/** Gives each its slug for an id. Where `−1` and `+1` would share one, the first becomes `minus-1`. */
export function optionsOf(labels: string[]): Option[] {
  const slugs = labels.map(slug);
  return labels.map((label, index) => {
    const id = slugs[index] || String(index + 1);
    const isShared = plainFigures(label).startsWith('-') && slugs.indexOf(id) !== slugs.lastIndexOf(id);
    return { id: isShared ? `minus-${id}` : id, label };
  });
}

/** The place of the one option that `words` name. `what` continues "is not …", such as `a row of "helmets"`. */
export function placeAmong(options: Option[], words: string, what: string, note = ''): number {
  const found = matchOptions(options, words);
  if (found.length === 1) return options.indexOf(found[0] as Option);
  if (found.length > 1) {
    const names = found.slice(0, 8).map(({ label }) => `"${label}"`);
    throw new CompileError(`"${words}" could mean ${names.join(' or ')}.`, 'Write more of its name.');
  }
  const ids = options.map(({ id }) => id);
  const fix = didYouMean(slug(words), ids, `Use one of: ${ids.slice(0, 20).join(', ')}.`);
  throw new CompileError(`"${words}" is not ${what}.`, fix + note);
}
