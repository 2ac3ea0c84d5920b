import { memoize } from '../../base/lazy.ts';
import { slug } from '../../base/slug.ts';
import type { Edition } from '../model.ts';
import { alphabetically } from '../pages/order.ts';
import { termSplitter, type TermUse } from '../terms.ts';

interface GlossaryEntry {
  /** Its anchor. Where two terms would share one, as "F" and "f" would, only the first has it. */
  id?: string;
  term: string;
  meanings: string[];
}

export function glossaryOf({ config }: Edition): GlossaryEntry[] {
  const compare = alphabetically(config);
  const taken = new Set(['']);
  return Object.entries(config.glossary)
    .sort(([a], [b]) => compare(a, b))
    .map(([term, meanings]) => {
      const id = taken.has(slug(term)) ? undefined : slug(term);
      taken.add(slug(term));
      return { id, term, meanings };
    });
}

const splitterFor = memoize(termSplitter);

/** A text split around the edition's abbreviations. */
export function splitTerms(text: string, { config: { glossary } }: Edition): (string | TermUse)[] {
  return splitterFor(glossary)(text);
}
