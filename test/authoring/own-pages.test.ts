import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dependentsOf } from '../../src/authoring/delete-page.ts';
import { changeFields } from '../../src/authoring/forms/form-text.ts';
import { blank, withChange } from '../../src/authoring/forms/form-value.ts';
import { shapeOf } from '../../src/authoring/forms/shape.ts';
import { newPage } from '../../src/authoring/new-page.ts';
import { applyRename, planRename } from '../../src/authoring/rename/index.ts';
import { revise } from '../../src/authoring/revise.ts';
import { reviewSecrets } from '../../src/authoring/secrets-review.ts';
import { schemas } from '../../src/campaign/front-matter.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkFolder, loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';

const read = (root: string, file: string) => readFileSync(join(root, file), 'utf8');
const find = (campaign, id: string) => campaign.pages.find((each) => each.id === id);

const settings = (name: string, id: string) =>
  `title: T\r\nkinds: [quest]\r\nmenu: [${id}, issues] # ours\r\nannouncement: Read [[${name}]] and [this](/${id}/).\r\n`;
const rope = (name: string) =>
  `---\ntitle: Rope\nkind: quest\nfacts:\n  See: [[${name}]]\n  Also:\n    - "[[${name}|it]]"\n  Twist: <Secret until="1">[[${name}]]</Secret>\n---\n`;
const files = {
  'campaign.yaml': settings('About', 'about'),
  'pages/about.md': page({ title: 'About' }),
  'issues/1.md': page({ title: 'One', draft: true }),
  'lore/rope.md': rope('About'),
};

async function renamed(id: string, asked, others = {}) {
  const root = makeCampaign({ ...files, ...others });
  const campaign = readCampaign(root);
  applyRename(root, await planRename(campaign, find(campaign, id), asked));
  expect(await checkFolder(root)).toEqual([]);
  return root;
}

test('facts, the menu and the announcement follow a rename, and the old address leads on', async () => {
  const root = await renamed('about', { title: 'Us: the table', address: 'table' });
  expect(read(root, 'content/campaign.yaml')).toBe(settings('Us: the table', 'table'));
  expect(read(root, 'content/lore/rope.md')).toBe(rope('Us: the table'));
  expect((await loadEdition(root)).redirects).toMatchObject([
    { from: '/about/', to: { address: '/table/' } },
  ]);
});

test('the announcement does not tell a draft’s new name', async () => {
  const root = await renamed(
    'about',
    { title: 'Zq' },
    { 'pages/about.md': page({ title: 'About', draft: true }) },
  );
  expect(JSON.stringify((await loadEdition(root)).announcement.tree)).not.toMatch(/zq/i);
});

test('a fact that waits for an issue follows its new id', async () => {
  expect(read(await renamed('1', { address: '7' }), 'content/lore/rope.md')).toContain('until="7"');
});

test('a page is not renamed to, or started at, one of the site’s addresses', async () => {
  const campaign = readCampaign(makeCampaign(files));
  await expect(planRename(campaign, find(campaign, 'about'), { address: 'search' })).rejects.toThrow(
    'Nothing was renamed',
  );
  expect(() => newPage(campaign, 'page', 'Rules')).toThrow('not written');
});

test('deleting tells of the facts, menu and announcement that name a page', async () => {
  const campaign = readCampaign(makeCampaign(files));
  expect(
    (await dependentsOf(campaign, find(campaign, 'about'))).map(({ title, how }) => `${title} ${how}`),
  ).toEqual(['Rope links to it', 'The settings have it in the menu, and link to it in the announcement']);
});

test('the review lists the secrets of facts and of the announcement', () => {
  const root = makeCampaign({
    'campaign.yaml': 'title: T\nannouncement: Friday <Secret>or not</Secret>\n',
    'issues/1.md': page({ title: 'One' }),
    'lore/odo.md': page({
      title: 'Odo',
      facts: { Fate: '<Secret until="1">Dead</Secret>', 'GM only': 'Lies' },
    }),
  });
  const { revealed, hidden } = reviewSecrets(readCampaign(root), new Set());
  const texts = (list) =>
    list.flatMap(({ title, secrets }) => secrets.map(({ text }) => `${title}: ${text}`));
  expect(texts(revealed)).toEqual(['Odo: Dead']);
  expect(texts(hidden)).toEqual(['Odo: GM only: Lies', 'Announcement: or not']);
});

test('`new` starts a page of a kind with blanks for that kind’s facts', async () => {
  const root = makeCampaign(files);
  const { stdout } = await questcrier(['new', 'quest', 'The Bell', '--root', root]);
  expect(read(root, /content\S+/.exec(stdout)[0])).toContain(
    'kind: quest\nfacts:\n  See:\n  Also:\n  Twist:\n',
  );
  const { code, stderr } = await questcrier(['new', 'ship', 'Gull', '--root', root]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('page, quest, person')]);
});

test('`new` names the slip in the settings that hides a kind', async () => {
  const root = makeCampaign({ 'campaign.yaml': 'title: T\nkinds: [ship]\ntracke: plain\n' });
  const { code, stderr } = await questcrier(['new', 'ship', 'Gull', '--root', root]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Did you mean "tracker"?')]);
});

test('a revision keeps its rule’s facts, and their secrets', async () => {
  const facts = { Range: '30 ft', Needs: ['Salt', 'Iron'], Flaw: '<Secret>zq</Secret>' };
  const root = makeCampaign({
    'issues/1.md': page({ title: 'One' }),
    'rules/ward.md': page({ title: 'Ward', facts }),
  });
  revise(readCampaign(root), { rule: 'ward', issue: '1' });
  const [first, second] = readCampaign(root).pages.filter(({ kind }) => kind === 'rule');
  expect(second.fields.facts).toEqual(first.fields.facts);
});

test.each([
  [
    'facts:\n  Home: [[Arrabar]]\n  Twist: %% x %%\n',
    'facts:\n  Home: [[Arrabar]]\n  Twist: %% x %%\n  Age: 9\n',
  ],
  ['facts:\n  - Home: Zyr\n', 'facts:\n  Home: Zyr\n  Age: 9\n'],
])('a form adds a fact to %j', (before, after) => {
  const text = changeFields({ file: 'x.md', text: `---\n${before}---\n` }, shapeOf(schemas.lore), (value) =>
    withChange(value, ['facts'], {
      items: [
        ...value.fields.facts.items,
        { ...blank, changed: true, name: 'Age', items: [{ ...blank, changed: true, text: '9' }] },
      ],
    }),
  );
  expect(text).toBe(`---\n${after}---\n`);
});
