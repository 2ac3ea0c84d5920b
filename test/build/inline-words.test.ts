import { runInNewContext } from 'node:vm';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { withWordsInline } from '../../src/build/inline-words.ts';
import { translator } from '../../src/language/translator.ts';

const uses = `[
  'größer 🎲',
  t('Reset'),
  t('Enter {number}.', { number: t('{number}, {low} or more', { number: t('a number'), low: 1 + 1 }) }),
  ...[0, 1, 2, 5, 1e6].map((count) => t('{count} result|{count} results', { count })),
  t.parts('{name} gave {figures}.', { name: { link: true }, figures: 'AG' }),
  t('Next [in a fight]'),
  t.locale + t.decimal + t.group,
]`;

test.each([
  { lang: 'en', words: {} },
  { lang: 'fr', words: {} },
  { lang: 'pl', words: { '{count} result|{count} results': '{count} wynik|{count} wyniki|{count} wyników' } },
  { lang: 'ja', words: { '{count} result|{count} results': '{count}件|unused {count}' } },
  { lang: 'en', words: { Reset: '`${1 + 1}` \\" \' </script> \u2028 $' } },
])('a script for %j says what the server does, with nothing to look words up in', (settings) => {
  const inlined = withWordsInline(uses, parseAst(uses), settings);
  expect(JSON.stringify(runInNewContext(inlined))).toBe(
    JSON.stringify(runInNewContext(uses, { t: translator(settings) })),
  );
});

test('a wording that is not a literal is refused', () => {
  expect(() => withWordsInline('t(title)', parseAst('t(title)'), { lang: 'en', words: {} })).toThrow(
    't(title)',
  );
});
