import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { toHtmlTree, toMdxTree } from '../../src/edition/markup/index.ts';
import { walk } from '../../src/edition/text.ts';
import { makeCampaign, page } from '../support/campaign.ts';

async function issueTree(body, files = {}, audience = 'players') {
  const root = makeCampaign({ 'issues/1.md': page({ title: 'One' }, body), ...files });
  return (await loadEdition(root, audience)).issues[0].body.tree;
}

const issueHtml = async (...given) => toHtml(toHtmlTree(await issueTree(...given)));

test("the GM's preview marks a secret in code", async () => {
  const html = await issueHtml('`a<Secret>b</Secret>`\n\n```\nc <Secret until="9">d</Secret>\n```', {}, 'gm');
  expect(html).toContain('<code>a</code><span class="secret" data-mark="Secret"><code>b</code></span>');
  expect(html).toContain('<code>c <span class="secret" data-mark="Secret until issue 9">d</span></code>');
});

describe('a table', () => {
  test('heads each row with its first cell, and gives it an anchor', async () => {
    const html = await issueHtml('| Wind | Knots |\n| - | -: |\n| Gale | 40 |');
    expect(html).toMatch(/<tr id="[^"]*gale"><th scope="row">Gale<\/th><td align="right">40<\/td><\/tr>/);
    expect(html).toContain('aria-label="Table: Wind, Knots" tabindex="0"');
  });

  test.each([
    [['Wind', 'Knots', 'Sea', 'What a sailor makes of it when she has time to look about her'], false],
    [['a', 'b', 'c', 'd', 'e'], true],
    [['Constitution', 'Intelligence', 'Perception', 'Marksmanship'], true],
  ])('of %j needs the whole printed page: %s', async (cells, isWide) => {
    const html = await issueHtml(`| ${cells.join(' | ')} |\n|${' - |'.repeat(cells.length)}`);
    expect(html.includes('data-wide')).toBe(isWide);
  });

  test('has no header row when every heading is empty', async () => {
    const html = await issueHtml('| | |\n| - | - |\n| Calm | 0 |');
    expect(html).toContain('aria-label="Table"');
    expect(html).not.toContain('<thead>');
  });

  test('pads a short row, and makes no header of an empty corner', async () => {
    const html = await issueHtml('| | Knots |\n| - | - |\n| Calm |');
    expect(html).toContain('<thead><tr><td></td><th scope="col">Knots</th></tr></thead>');
    expect(html).toContain('Calm</th><td></td></tr>');
  });
});

describe('a printed rule', () => {
  const tolls = { 'rules/tolls.md': page({ title: 'Tolls', issue: '1', author: 'Wen' }, 'One penny.') };
  const revision = (fields) => ({
    'issues/2.md': page({ title: 'Two' }),
    'rules/tolls-2.md': page(
      { title: 'Tolls', issue: '2', revises: 'tolls', change: 'Dearer', ...fields },
      'Two.',
    ),
  });

  test('names its author and carries no notice while it holds', async () => {
    const html = await issueHtml('Hello.', tolls);
    expect(html).toContain('by Wen');
    expect(html).not.toContain('has since been');
  });

  test.each([
    ['revised', {}],
    ['repealed', { repealed: true }],
  ])('says that it has since been %s, and where', async (fate, fields) => {
    const html = await issueHtml('Hello.', { ...tolls, ...revision(fields) });
    expect(html).toContain(`has since been ${fate}</strong> (Issue 2). <a href="/rules/tolls/">`);
    expect(html).toContain('One penny.');
  });

  test('says nothing of a withheld revision', async () => {
    const html = await issueHtml('Hello.', { ...tolls, ...revision({ draft: true }) });
    expect(html).not.toContain('has since been');
  });
});

test('an abbreviation carries each of its meanings', async () => {
  const config = 'title: T\nglossary:\n  HP: [Hit Points, Horsepower]\n';
  expect(await issueHtml('Lose 2 HP.', { 'campaign.yaml': config })).toContain(
    '<abbr title="Hit Points, or Horsepower" tabindex="0">HP</abbr>',
  );
});

test('details start folded unless they say open', async () => {
  const html = await issueHtml('<details>\n\nOne.\n\n</details>\n\n<details open>\n\nTwo.\n\n</details>');
  expect(html.match(/<details.*?>/g)).toEqual(['<details>', '<details open>']);
});

test('a download gives its type and size', async () => {
  const html = await issueHtml('[The deed](deed.pdf)', { 'issues/deed.pdf': '%PDF-1.4'.padEnd(2000) });
  expect(html).toContain('The deed</a><span class="meta"> (PDF, 2 kB)</span>');
});

test('footnotes bring no heading, and refer to no missing id', async () => {
  const html = await issueHtml('Salt.[^a]\n\n[^a]: From the coast.');
  expect(html).toContain('From the coast.');
  expect(html).not.toMatch(/<h2|footnote-label/);
});

test('an embedded page brings its footnotes, and says where it is from', async () => {
  const files = { 'lore/salt.md': page({ title: 'Salt' }, 'Dear.[^a]\n\n[^a]: Taxed twice.') };
  const html = await issueHtml('Ours.[^a]\n\n![[Salt]]\n\n[^a]: From the coast.', files);
  expect(html).toMatch(/From <a href="\/lore\/salt\/">Salt<\/a>[^]*From the coast[^]*Taxed twice/);
});

test('a list keeps its start, and its checkboxes have names', async () => {
  expect(await issueHtml('3. Rope\n4. Oil')).toBe('<ol start="3"><li>Rope</li><li>Oil</li></ol>');
  expect(await issueHtml('- [x] Rope\n\n- [ ] Oil')).toMatch(/aria-label="Done"[^]*aria-label="To do"/);
});

test("the GM's edition marks a secret, and says until when", async () => {
  const files = { 'issues/2.md': page({ title: 'Two', draft: true }) };
  expect(await issueHtml('It was <Secret until="2">the cook</Secret>.', files, 'gm')).toContain(
    '<span class="secret" data-mark="Secret until issue 2">the cook</span>',
  );
});

test('MDX gets text, elements and components with plain strings for attributes, and nothing to run', async () => {
  const words = '"} /> {process.exit()} \\';
  const body = `export const a = 1\n\n> [!ruling] Ties\n> ${words}\n\n<Calculator name="ford" />`;
  const ford = page({ title: 'Ford' }, '```calculator\nvalues: { depth: 2 }\n```');
  const nodes = [];
  walk(toMdxTree(await issueTree(body, { 'rules/ford.md': ford })), (node) => void nodes.push(node));
  expect(new Set(nodes.map(({ type }) => type))).toEqual(
    new Set(['root', 'text', 'element', 'mdxJsxFlowElement']),
  );
  expect(nodes.map(({ value }) => value)).toEqual(expect.arrayContaining(['export const a = 1', words]));
  expect(nodes.filter(({ name }) => name)).toMatchObject([
    { name: 'Callout', attributes: [{ name: 'kind', value: 'ruling' }] },
    { name: 'Calculator', attributes: [{ name: 'json', value: expect.stringContaining('"depth"') }] },
  ]);
});
