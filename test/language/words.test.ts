import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { translations } from '../../src/language/translator.ts';
import { placeholdersIn } from '../../src/language/wording.ts';

const source = globSync('src/**/*.{ts,tsx,astro}')
  .filter((path) => !/language.words./.test(path))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');
const called = [...source.matchAll(/\bt(?:\.parts)?\(\s*'([^']+)'/g)].map(([, wording]) => wording!);

describe.each(Object.entries(translations))('the words of %s', (_, words) => {
  test('include every wording that the source uses, or that another language has', () => {
    const wanted = new Set([...called, ...Object.values(translations).flatMap(Object.keys)]);
    expect([...wanted].filter((wording) => !words[wording])).toEqual([]);
  });

  test('include none that the source lacks', () => {
    expect(Object.keys(words).filter((wording) => !source.includes(`'${wording}'`))).toEqual([]);
  });

  test('have the placeholders and plural forms of the English', () => {
    const shapeOf = (text: string): string =>
      `${placeholdersIn(text).sort().join()} ${text.split('|').length}`;
    expect(Object.entries(words).filter(([wording, text]) => shapeOf(wording) !== shapeOf(text))).toEqual([]);
  });
});
