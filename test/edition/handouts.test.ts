import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { toHtmlTree } from '../../src/edition/markup/index.ts';
import { issueText } from '../../src/formats/text/index.ts';
import { editionOf, nodesOf, textOf, treeOf, withText } from './read.ts';

test('a handout says what it is, and has no title but its own', async () => {
  expect(toHtml(toHtmlTree(await treeOf('> [!Clipping]\n> Mill burns\n> down.')))).toBe(
    '<div class="handout handout-clipping" role="note"><p class="handout-kind">Clipping</p><p>Mill burns\ndown.</p></div>',
  );
  expect(await textOf('> [!letter] An Odo\n> Komm.', { 'campaign.yaml': 'title: B\nlang: de\n' })).toBe(
    'Brief An Odo Komm.',
  );
});

test("a letter keeps its short lines, but not an editor's wrapping", async () => {
  const wrapped = 'I write in haste, for the ferry leaves at dawn and I have not yet\n> packed.';
  const tree = await treeOf(`> [!letter]\n> Dear *Odo*,\n> ${wrapped}\n>\n> Yours,\n> Marta`);
  expect(nodesOf(tree, 'paragraph').map((each) => nodesOf(each, 'break').length)).toEqual([1, 1]);
});

test('a wholly secret handout leaves no empty sheet', async () => {
  expect(await textOf('> [!telegram]\n> <Secret>Flee</Secret>\n\nAfter.')).toBe('After.');
});

test('in plain text it is boxed under its kind and title', async () => {
  const { issues, config } = await editionOf(withText('> [!telegram] From Arkham\n> Come at once stop'));
  expect(issueText(issues[0], config)).toMatch(
    /\| TELEGRAM: FROM ARKHAM +\|\r?\n\| +\|\r?\n\| Come at once stop +\|\r?\n\+-+\+/,
  );
});
