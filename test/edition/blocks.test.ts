import { describe, expect, test } from 'vitest';
import { toMdxTree } from '../../src/edition/markup/index.ts';
import { plainText } from '../../src/edition/text.ts';
import { page } from '../support/campaign.ts';
import { editionOf, linksOf, nodesOf, problemsOf, textOf, treeOf, withText } from './read.ts';

const odo = (text: string) => ({ 'lore/odo.md': page({ title: 'Odo' }, `Before.\n\n${text}\n\nAfter.`) });
const table = '| A | B |\n| - | - |\n| 1 | 2 |';

describe('a named block', () => {
  test.each([
    ['He swore\nan oath. ^vow', 'paragraph', 'He swore an oath.'],
    ['He swore. ^VOW  ', 'paragraph', 'He swore.'],
    ['He swore.\n^vow', 'paragraph', 'He swore.'],
    ['He **swore**\n\n^vow', 'paragraph', 'He swore'],
    ['He swore. ^other\n\n^vow', 'paragraph', 'He swore.'],
    ['- one\n- two ^vow\n  - under\n- three', 'list', 'two under'],
    ['- one\n  - under ^vow\n- three', 'list', 'under'],
    ['- one\n- two\n\n^vow', 'list', 'one two'],
    ['> One.\n>\n> Two. ^vow', 'blockquote', 'One. Two.'],
    ['> One.\n>\n> Two.\n^vow', 'blockquote', 'One. Two.'],
    ['> One.\n>\n> Two.\n\n^vow', 'blockquote', 'One. Two.'],
    ['> One. ^vow\n>\n> Two.', 'paragraph', 'One.'],
    ['> [!note] Mind\n> The gap. ^vow', 'callout', 'Mind The gap.'],
    [`${table}\n^vow`, 'table', 'A B 1 2'],
    [`${table}\n\n^vow`, 'table', 'A B 1 2'],
    [`<Table name="t">\n\n${table}\n\n</Table>\n\n^vow`, 'table', 'A B 1 2'],
    ['```\na ^b1\n```\n^vow', 'code', 'a ^b1'],
    ['He <Secret>HID </Secret>swore. ^vow', 'paragraph', 'He swore.'],
    ['He swore. <Secret>HID</Secret>\n\n^vow', 'paragraph', 'He swore.'],
    [`${table}\n| <Secret>HID</Secret> | HID |\n^vow`, 'table', 'A B 1 2'],
    ['<Secret>\nHID ^vow\n</Secret>\n\nHe swore. ^vow', 'paragraph', 'He swore.'],
    ['<Secret until="1">\nHe swore. ^vow\n</Secret>', 'paragraph', 'He swore.'],
  ])('%j is embedded alone, and can be linked to', async (text, type, words) => {
    const edition = await editionOf(withText('![[Odo#^vow]]\n\n[[Odo#^vow]]', odo(text)));
    const { tree } = edition.issues[0].body;
    const [embed] = nodesOf(tree, 'embed');
    expect(embed.children.map((node) => node.type)).toEqual([type]);
    expect(plainText(embed)).toBe(words);
    expect(linksOf(tree)).toEqual([`Odo → ${embed.address}`]);
    const [own, shown] = [edition.plainPages[0].body.tree, tree].map((each) =>
      JSON.stringify(toMdxTree(each)),
    );
    expect(own).toMatch(new RegExp(`"id"(,"value")?:"${embed.address.split('#')[1]}"`));
    expect(own + shown).not.toMatch(/vow|HID/i);
    expect(nodesOf(embed, 'tableRow')).toHaveLength(type === 'table' ? 2 : 0);
  });

  test.each([
    '<Secret>HID ^vow\n</Secret>',
    '<Secret>HID</Secret> ^vow',
    '<Secret>HID</Secret>\n^vow',
    '<Secret>\nHID\n</Secret>\n\n^vow',
    '<Secret until="2">\nHID ^vow\n</Secret>',
    '- one\n- <Secret>HID</Secret> ^vow',
    '> [!secret]\n> HID ^vow',
    '> [!secret]\n> HID\n\n^vow',
    '> [!secret]\n> - HID ^vow\n> - more',
  ])('%j is hidden, so embedding it stops the build and a link leads to the page', async (text) => {
    const problems = await problemsOf(withText('![[Odo#^vow]]', odo(text)));
    expect(problems.join()).toMatch(/1\.mdx:5:1 .*withheld/);
    expect(linksOf(await treeOf('[[Odo#^vow]]', odo(text)))).toEqual(['Odo → /lore/odo/']);
    const forGm = '<Secret>\n![[Odo#^vow]]\n</Secret>';
    expect(await textOf(forGm, odo(text))).toBe('');
    expect(await textOf(forGm, odo(text), 'gm')).toBe('HID');
  });

  test('an item keeps its number, and a paragraph its footnote and links', async () => {
    const others = {
      ...odo('Zyr is old.\n\n3. one\n4. At Zyr.[^n] ^123456\n\n[^n]: Noted.'),
      'lore/zyr.md': page({ title: 'Zyr' }),
    };
    const tree = await treeOf('![[Odo#^123456]]', others);
    expect(nodesOf(tree, 'list')[0].start).toBe(4);
    expect(plainText(tree)).toBe('At Zyr. Noted.');
    expect(linksOf(tree)).toEqual(['Zyr → /lore/zyr/']);
  });

  test('a page may show its own block, but no block may hold itself', async () => {
    expect(await textOf('Twice. ^a\n\n![[#^a]]')).toBe('Twice. Twice.');
    expect((await problemsOf(withText('![[#^a]] ^a'))).join()).toContain('circle');
  });

  test('many blocks of a long page are within the limit on embeds', async () => {
    const numbers = Array.from({ length: 200 }, (_, index) => index);
    const long = odo(numbers.map((index) => `${'word '.repeat(100)}^b${index}`).join('\n\n'));
    const tree = await treeOf(numbers.map((index) => `![[Odo#^b${index}]]`).join('\n\n'), long);
    expect(nodesOf(tree, 'embed')).toHaveLength(200);
  });

  test('a backslash prints what would be a name', async () => {
    expect(await textOf('Up there \\^look')).toBe('Up there ^look');
  });

  test('a slip in the name gets a suggestion', async () => {
    const [problem] = await problemsOf(withText('![[Odo#^the-oaht]]', odo('Sworn. ^the-oath')));
    expect(problem).toMatch(/no block named "\^the-oaht"[^]*Did you mean "\^the-oath"/);
  });

  test.each(['Rank ^2', '2 ^Rank', 'x ^n', 'a^bcd', 'Up ^ here'])('%j is printed as typed', async (text) => {
    expect(await textOf(text)).toBe(text);
  });
});

describe('"Mentioned in"', () => {
  const world = {
    'lore/zyr.md': page({ title: 'Zyr' }, '![[Odo#Home]]'),
    'lore/odo.md': page(
      { title: 'Odo' },
      '## Home\n\nBorn in Zyr.\n\nHe left Zyr. ^left\n\n## Looks\n\nTall. <Secret>Like all of Zyr.</Secret>',
    ),
    'lore/mill.md': page({ title: 'Mill' }, '![[Odo#Home]]'),
    'rules/tolls.md': page({ title: 'Tolls' }, 'Pay at Zyr.'),
  };

  test.each([
    ['![[Odo]]', ['/issues/1/#news Born in Zyr.']],
    ['![[Odo#Home]]', ['/issues/1/#news Born in Zyr.']],
    ['![[Odo#^left]]', ['/issues/1/#news He left Zyr.']],
    ['![[Mill]]', ['/issues/1/#news Born in Zyr.']],
    ['<Rule id="tolls" />', ['/issues/1/#rule-tolls Pay at Zyr.']],
    ['![[Odo]]\n\n## Later\n\nOn to Zyr.', ['/issues/1/#later On to Zyr.']],
    ['![[Odo#Looks]]', []],
    ['[[Odo]]', []],
    ['<Secret>![[Odo]]</Secret>', []],
  ])('counts what %j shows', async (text, expected) => {
    const { plainPages: lore } = await editionOf(withText(`## News\n\n${text}`, world));
    const { mentions } = lore.find(({ id }) => id === 'zyr');
    const lines = mentions.map(({ address, sentence }) => `${address} ${Object.values(sentence()).join('')}`);
    expect(lines.filter((line) => line.startsWith('/issues/'))).toEqual(expected);
    expect(mentions.map((mention) => mention.page.id)).not.toContain('zyr');
  });
});
