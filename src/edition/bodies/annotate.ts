import type { PhrasingContent, TableCell } from 'mdast';
import { diceLetter } from '../../campaign/calculator/cell-language.ts';
import type { Config } from '../../campaign/config.ts';
import { diceInProse, readDice, readKnownDice, sixesInProse } from '../../formula/dice-notation.ts';
import { termPattern } from '../terms.ts';

/** Splits a run of text around its dice and the glossary's abbreviations. */
export function annotator({ glossary, lang }: Config): (text: string) => PhrasingContent[] {
  const inEnglish = `${diceInProse.source}|${sixesInProse.source}`;
  const dice =
    diceLetter(lang) === 'w' ? inEnglish.replaceAll('[dD]', '[dDwW]').replaceAll('[D]', '[DW]') : inEnglish;
  const pattern = new RegExp(`${dice}|${termPattern(glossary)}`, 'gu');

  return (text) => {
    const nodes: PhrasingContent[] = [];
    let taken = 0;
    for (let match; (match = pattern.exec(text)); taken = pattern.lastIndex) {
      const [value, abbreviation] = [match[0], match.groups?.['term']];
      if (match.index > taken) nodes.push({ type: 'text', value: text.slice(taken, match.index) });
      nodes.push(
        abbreviation
          ? { type: 'term', value, meanings: glossary[abbreviation] ?? [] }
          : { type: readKnownDice(value) ? 'dice' : 'text', value },
      );
    }
    if (taken < text.length) nodes.push({ type: 'text', value: text.slice(taken) });
    return nodes;
  };
}

/** A cell that is only dice is no sentence, so a `!` at its end makes them explode. */
export function diceAlone({ children: [only, ...others] }: TableCell): PhrasingContent | undefined {
  const value = only?.type === 'text' && others.length === 0 ? only.value.trim() : '';
  return value.endsWith('!') && readDice(value) ? { type: 'dice', value } : undefined;
}
