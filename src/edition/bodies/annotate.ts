import type { PhrasingContent } from 'mdast';
import type { Config } from '../../campaign/config.ts';
import { diceInProse } from '../../formula/dice-notation.ts';

/** Splits a run of text around its dice and the glossary's abbreviations, which may be plural: "the PCs". */
export function annotator(glossary: Config['glossary']): (text: string) => PhrasingContent[] {
  const meanings = new Map(Object.entries(glossary));
  const terms = [...meanings.keys()]
    .sort((a, b) => b.length - a.length)
    .map((term) => term.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  const term = terms.length > 0 ? `|(?<![\\p{L}_])(?<term>${terms.join('|')})s?(?![\\p{L}\\p{N}_])` : '';
  const pattern = new RegExp(diceInProse.source + term, 'gu');

  return (text) => {
    const nodes: PhrasingContent[] = [];
    let taken = 0;
    for (let match; (match = pattern.exec(text)); taken = pattern.lastIndex) {
      const [value, abbreviation] = [match[0], match.groups?.['term']];
      if (match.index > taken) nodes.push({ type: 'text', value: text.slice(taken, match.index) });
      nodes.push(
        abbreviation
          ? { type: 'term', value, meanings: meanings.get(abbreviation) ?? [] }
          : { type: 'dice', value },
      );
    }
    if (taken < text.length) nodes.push({ type: 'text', value: text.slice(taken) });
    return nodes;
  };
}
