import { expect, test } from 'vitest';
import { readText } from '../../src/campaign/dialect/read.ts';
import { readPage } from '../../src/campaign/page-file.ts';
import { seeded } from '../support/random.ts';

const scraps = [
  ...'\n,\n\n, ,  ,\t,> ,- ,1. ,# ,## ,|,| a | b |\n|-|-|\n,`,```,~~~,*,**,_,~,~~,\\,[,],(,),[[,]],![[,!,<,>,{,},&,&lt;,:,"'.split(
    ',',
  ),
  ...'<b>,</b>,<br>,<details>,</details>,<summary>,</summary>,<Table name="t">,</Table>,<Byline>,</Byline>'.split(
    ',',
  ),
  ...'<Rule id="r" />,<Map src="m.png">,</Map>,<Pin x="1" y="2" label="p" />,<Rank>,</x>,> [!note],[^a],[^a]: ,[a]: /x'.split(
    ',',
  ),
  ...'import ,export ,https://a.example/~b,www.a.example,a@b.example,](u),<u v>,word,2*3,é,雪,🎲,\u2E00,---,===,```calculator\n'.split(
    ',',
  ),
];
const veils = [
  ['<Secret>', '</Secret>'],
  ['<Secret until="9">', '</Secret>'],
  ['<!--', '-->'],
  ['%%', '%%'],
  ['{/*', '*/}'],
];

const rounds = Number(process.env.ROUNDS ?? 4000);

test('any text gives a tree or a located problem, with no hidden word and no placeholder', () => {
  const { below, pick } = seeded(1);
  const scrap = (most: number) => Array.from({ length: below(most) }, () => pick(scraps)).join('');
  for (let round = 0; round < rounds; round++) {
    const parts = Array.from(
      { length: 1 + below(3) },
      () => scrap(10) + pick(veils).join(`${scrap(4)}zqhid${scrap(4)}`),
    );
    const text = `---\ntitle: A\n---\n${parts.join('')}${scrap(10)}`;
    const { page } = readPage('lore', 'content/lore/a.md', text);
    for (const forGm of [false, true]) {
      const { tree, problems } = readText(page, { forGm, isPublished: () => false });
      const written = JSON.stringify([tree, problems]);
      expect(written, text).not.toMatch(/\uFDD0|<Q_|can't be read/);
      const endsEarly = problems.some(({ message }) => message.includes('ends the comment'));
      if (!forGm && !endsEarly) expect(JSON.stringify(tree), text).not.toContain('zqhid');
      for (const { line, column } of problems) {
        expect(text.split('\n')[line - 1]?.length + 1, text).toBeGreaterThanOrEqual(column);
      }
    }
  }
});

test('any front matter gives fields or a located problem', () => {
  const { below, pick } = seeded(2);
  const keys = ['title', 'Draft', 'date', 'gameDate', 'tags', 'number', 'x', '- ', '  title', '? '];
  const values = [
    ...scraps,
    'yes',
    '&a ',
    '*a',
    '!!int ',
    '#',
    "'",
    '2020-01-01',
    '[a, b]',
    '{a: b}',
    '|\n  a',
    '<<',
  ];
  for (let round = 0; round < rounds / 2; round++) {
    const line = () => `${pick(keys)}: ${Array.from({ length: below(4) }, () => pick(values)).join('')}`;
    const text = `---\n${Array.from({ length: 1 + below(3) }, line).join('\n')}\n---\n`;
    const { page, problems } = readPage('issue', 'content/issues/a.md', text);
    expect(page.fields.title, text).toMatch(/\S/);
    for (const { line } of problems) expect(line, text).toBeLessThanOrEqual(text.split('\n').length);
  }
});
