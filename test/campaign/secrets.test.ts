import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/edition/text.ts';
import { page } from '../support/campaign.ts';
import { editionOf, nodesOf, problemsOf, textOf, treeOf, withText } from '../edition/read.ts';

const table = '| Ware | Cost |\n|-|-|\n| Rope | 2 |\n';

const hidden = [
  ['Open <Secret>HID</Secret> shut.', 'Open shut.'],
  ['Open <Secret> HID </Secret>', 'Open'],
  ['Open <SECRET >HID</secret>.', 'Open.'],
  ['Open <Secret>HID\n\n## HID\n\nHID</Secret> shut.', 'Open shut.'],
  ['Open.\n<Secret>\n## HID\n\n- HID\n</Secret>\nShut.', 'Open. Shut.'],
  ['**Open.**<Secret>HID</Secret> **<Secret>HID</Secret>**', 'Open.'],
  ['- Open\n- <Secret>HID</Secret>\n- Shut', 'Open Shut'],
  ['- Open\n  <Secret>\n  - HID\n  </Secret>\n- Shut', 'Open Shut'],
  ['## <Secret>HID</Secret>\n\nHID\n\n## Open', 'Open'],
  ['> Open\n> <Secret>\n> HID\n> </Secret>\n> Shut', 'Open Shut'],
  ['> [!secret] HID\n> HID\nHID\n\nOpen', 'Open'],
  ['- Open\n  > [!GM]-\n  > HID', 'Open'],
  ['> [!note]\n> Open\n> > [!secret]\n> > HID', 'Note Open'],
  ['> [!note]\n> <Secret>HID</Secret>', ''],
  [`${table}| <Secret>HID</Secret> | HID |\n| Lamp | 5 |`, 'Ware Cost Rope 2 Lamp 5'],
  [`${table}| **<Secret>HID</Secret>** | HID |`, 'Ware Cost Rope 2'],
  [`${table}<Secret>\n| HID | HID |\n</Secret>\n| Lamp | 5 |`, 'Ware Cost Rope 2 Lamp 5'],
  [`${table}<Secret>| HID | HID |</Secret>\n| Lamp | 5 |`, 'Ware Cost Rope 2 Lamp 5'],
  [`${table}| Lamp | <Secret>HID</Secret> |`, 'Ware Cost Rope 2 Lamp'],
  ['Open<Secret>[^a]</Secret>\n\n[^a]: HID[^b]\n\n[^b]: HID', 'Open'],
  ['Open[^a]\n\n[^a]: <Secret>HID</Secret>', 'Open'],
  ['Open[^a]\n\n> [!secret]\n> [^a]: HID', 'Open'],
  ['Open <Secret until="9">HID</Secret>', 'Open'],
];

describe('players get nothing of', () => {
  test.each([
    ...hidden,
    [`${table}| <Secret>HID</Secret>[^a] | HID |\n\n[^a]: HID`, 'Ware Cost Rope 2'],
    [`${table}| [[<Secret>HID</Secret>]] | HID |`, 'Ware Cost Rope 2'],
    ['Open\n<!--\n| HID |\n|-|\n-->\nshut', 'Open shut'],
    ['> [!secret|wide]\n> HID', ''],
    ['A `x <Secret>HID</Secret>` b', 'A x b'],
    ['```\nOpen\n<Secret>HID</Secret>\n```', 'Open'],
    ['[Open](https://a.example/<Secret>HID</Secret> "<Secret>HID</Secret>")', 'Open'],
    ['Open <!-- HID\n\nHID --> and %%HID%% and { /* HID */ } shut', 'Open and and shut'],
    ['Open %%HID%%%%HID%% shut', 'Open shut'],
    ['Open <!— HID —> {/_ HID _/} &lt;!-- HID --&gt; shut', 'Open shut'],
    ['Open\n\n[//]: # (HID)\n[comment]: <> (HID)', 'Open'],
    ['Open <Secret>[x][HID]</Secret>\n\n[HID]: https://a.example/HID', 'Open'],
  ])('%j', async (body, shown) => {
    const tree = await treeOf(body);
    expect(plainText(tree)).toBe(shown);
    expect(JSON.stringify(tree)).not.toMatch(/hid/i);
  });
});

describe('the GM sees, marked,', () => {
  test.each(hidden.filter(([body]) => !body.includes('[^')))('%j', async (body) => {
    const unmarked = (node) =>
      node.type === 'secret' || node.secret
        ? ''
        : (node.value ?? node.children?.map(unmarked).join(' ') ?? '');
    const tree = await treeOf(body, {}, 'gm');
    expect(plainText(tree).match(/HID/g)).toHaveLength(body.match(/HID/g).length);
    expect(unmarked(tree)).not.toContain('HID');
    expect(unmarked(tree).match(/open|shut|lamp/gi)).toEqual(body.match(/open|shut|lamp/gi));
  });
});

describe('the build stops at', () => {
  test.each([
    '<Secret>HID',
    'HID</Secret>',
    '<Secret HID</Secret>',
    '<Secret>HID<Secret>',
    '<Secret>HID</Secret',
    '<Secret />HID',
    '<Secert>HID',
    '`<Secrt>HID</Secrt>`',
    '<GM>HID',
    '<Hidden>HID',
    '<Private>HID',
    '<GMOnly>HID',
    '<Secret: HID>',
    '<GM note: HID>',
    '<SecretUntil="2">HID',
    '<Sec\u200Bret>HID',
    '<div hidden>HID',
    '«Secret»HID«/Secret»',
    '> [!secret]\n> a\n<hr>\n> HID',
    'draft: true # for now\n\nHID',
    `${table}\n| <Secret>a</Secret> | HID |`,
    '| A | B |\n| <Secret>a</Secret> | HID |',
    '```\n| <Secret>a</Secret> | HID |\n```',
    '<Secret untill="2">HID</Secret>',
    '&lt;Secret&gt;HID&lt;/Secret&gt;',
    '[!secret] HID',
    '> Open\n> [!secret]\n> HID',
    '> [!secrte]\n> HID',
    '> [secret]\n> HID',
    '> [GM] HID',
    '> ![secret]\n> HID',
    '> **[!secret]** HID',
    '> [!secret]\n\nHID',
    '> [!secret] Plot\n- HID',
    '```\n> [!secret]\n> HID\n```',
    '<!-- HID',
    '%% HID',
    '{/* HID */',
    '/* HID */}',
    '<-- HID -->',
    '<!-- Odo --> HID -->',
    '<!-- a <!-- b --> HID',
    '<Sec<!-- -->ret>HID',
    'draft: true\n\nHID',
    `${table}| <Secret>a | HID</Secret> |`,
    '| A | <Secret>B</Secret> |\n|-|-|\n| 1 | HID |',
  ])('%j', async (body) => {
    const problems = await problemsOf(withText(body));
    expect(problems.filter((each) => !each.includes('Warning')).join()).toMatch(
      /^content\/issues\/1\.mdx:\d+:\d+ /,
    );
  });

  test.each([
    { title: 'Thaw <Secret>HID</Secret>' },
    { title: 'Thaw', summary: 'Snow %% HID %%' },
    { title: 'Thaw', aliases: ['<!-- HID -->'] },
  ])('front matter with %j', async (fields) => {
    expect((await problemsOf({ 'lore/a.md': page(fields) })).join()).toContain('always published');
  });

  test('a secret in the settings', async () => {
    const files = { 'campaign.yaml': 'title: A\nglossary:\n  X: <Secret>HID</Secret>\n' };
    expect((await problemsOf(files)).join()).toContain('content/campaign.yaml:3:3');
  });
});

test('a secret comes out with its issue, but not one within it', async () => {
  const body = 'A <Secret until="2">B <Secret>HID</Secret></Secret>\n\n<Secret until={2}>\n## C\n</Secret>';
  expect(await textOf(body, { 'issues/2.md': page({ title: 'Next', draft: true }) })).toBe('A');
  const tree = await treeOf(body, { 'issues/2.md': page({ title: 'Next' }) });
  expect(plainText(tree)).toBe('A B C');
  expect(nodesOf(tree, 'heading')).toHaveLength(1);
});

test.each([
  ['14.0', ['5:1  Warning: No issue has the id "14.0", so this stays secret.\n  Did you mean "ford"?']],
  ['Issue 1', ['Did you mean "1"?']],
  ['frod', ['Did you mean "ford"?']],
  ['15', []],
])('a secret until %j is checked against the issues', async (until, said) => {
  const issue = { 'issues/ford.md': page({ title: 'Wet', number: '14.0' }) };
  expect(await problemsOf(withText(`<Secret until="${until}">HID</Secret>`, issue))).toEqual(
    said.map((words) => expect.stringContaining(words)),
  );
});

test('problems in withheld text are warnings', async () => {
  const files = withText('<Secret>[[Nobody]]</Secret>\n\n> [!gm]\n> ![](gone.png)', {
    'rules/a.md': page({ title: 'A', draft: true }, '<Secret>\n\n```calculator\nnonsense: [\n```'),
  });
  const problems = await problemsOf(files);
  expect(problems.length).toBeGreaterThanOrEqual(3);
  expect(problems.filter((each) => !each.includes('Warning:'))).toEqual([]);
  expect((await editionOf(files)).withheld).toEqual({ pages: 1, secrets: 2, comments: 0 });
});
