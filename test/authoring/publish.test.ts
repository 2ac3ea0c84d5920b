import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeRelease } from '../../src/authoring/describe-release.ts';
import { newIssue } from '../../src/authoring/new-issue.ts';
import { planRelease } from '../../src/authoring/publish.ts';
import { saveEdits } from '../../src/authoring/save-edits.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign, loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { everyFile } from '../support/site.ts';

const week = {
  'issues/1.mdx': page({ title: 'One' }, '<Secret until="2">It was Odo.</Secret>'),
  'issues/2.mdx': page({ title: 'Two', draft: true }),
  'rules/fire.mdx': page({ title: 'Fire', issue: '1' }),
  'rules/fire-2.mdx': page({ title: 'Fire', revises: 'fire', issue: '2', draft: true }),
  'lore/odo.mdx': page({ title: 'Odo', issue: '2' }),
  'lore/plot.mdx': page({ title: 'Plot', issue: '2', draft: true, secret: true }),
  'lore/mill.mdx': page({ title: 'The Mill', draft: true }),
};

async function publish(root: string, names: string[] | 'all') {
  const release = await planRelease(readCampaign(root), names);
  saveEdits(root, release.edits);
  return describeRelease(release);
}

function setClock(now: string, zone: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(now) });
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
}

const drafts = (root: string) =>
  readCampaign(root).pages.flatMap(({ id, fields }) => (fields.draft ? id : []));

test('an issue goes out with what belongs to it, which the GM is shown', async () => {
  const root = makeCampaign(week);
  expect((await publish(root, ['2'])).split('\n')).toEqual([
    'Players get:',
    '  issues/2  Two',
    '  lore/odo  Odo',
    '  rules/fire-2  Fire (revises fire)',
    'Secrets that were kept until now come out in:',
    '  issues/1  One (1 secret)',
    'Still withheld:',
    '  lore/plot  Plot (it is a secret page)',
  ]);
  expect(drafts(root)).toEqual(['mill', 'plot']);
  expect((await loadEdition(root)).rules[0].current.id).toBe('2');
});

test.each([['all' as const], [['issues/2', 'the mill']], [['content/issues/2.mdx', 'mill.mdx']]])(
  '%j releases many, but no secret page',
  async (names) => {
    const root = makeCampaign(week);
    await publish(root, names);
    expect(drafts(root)).toEqual(['plot']);
  },
);

test.each([
  [['mill', 'plot'], 'is a secret page'],
  [['mill', 'mlil'], 'Did you mean "mill"?'],
  [['vision'], 'Write lore/vision or rules/vision.'],
  [['mill', 'broken'], 'Nothing was published'],
  [['9'], 'Nothing was published'],
])('%j is refused, and nothing changes', async (names, reason) => {
  const root = makeCampaign({
    ...week,
    'lore/vision.mdx': page({ title: 'A Vision', draft: true }),
    'rules/vision.mdx': page({ title: 'Vision', draft: true }),
    'lore/broken.mdx': page({ title: 'Broken', draft: true }, '[[Nobody]]'),
    'issues/9.mdx': page({ title: 'Later', draft: true, date: '2999-01-01' }, '[[Nobody]]'),
  });
  const before = everyFile(root);
  await expect(publish(root, names)).rejects.toThrow(reason);
  expect(everyFile(root)).toEqual(before);
});

test('a problem is placed on the line where the draft has it', async () => {
  const root = makeCampaign({ 'lore/a.mdx': page({ title: 'A', draft: true }, '[[Nobody]]') });
  await expect(publish(root, ['a'])).rejects.toMatchObject({ problems: [{ line: 6, column: 1 }] });
});

test("another draft's problems stop nothing, and what still has to wait is named", async () => {
  const root = makeCampaign({
    ...week,
    'lore/broken.mdx': page({ title: 'Broken', draft: true }, '[[Nobody]]'),
    'issues/9.mdx': page({ title: 'Later', draft: true, date: '2999-01-01' }),
  });
  expect(await publish(root, ['fire-2', '9'])).toMatch(
    /^Still withheld:\n.*until its issue is out.*\n.*its date\)$/,
  );
  expect(await publish(root, ['1'])).toBe('There is no draft to release.');
});

test.each([
  [
    '\uFEFF---\r\nTitle: "Cafe\u0301"\r\nDraft: Yes\r\n---\r\nA draft: yes, of air.\r\n',
    '\uFEFF---\r\nTitle: "Cafe\u0301"\r\n---\r\nA draft: yes, of air.\r\n',
  ],
  ['---\rtitle: A\r"draft": "on"\r---\r', '---\rtitle: A\r---\r'],
  [
    '\n---\ntitle: On the draft\ndraft: yes # until May\n---\n',
    '\n---\ntitle: On the draft\ndraft: false # until May\n---\n',
  ],
  ['---\ntitle: A\ndraft:\n  true\n---\n', '---\ntitle: A\ndraft:\n  false\n---\n'],
  ['---\n{ title: A, draft: y }\n---\n', '---\n{ title: A, draft: false }\n---\n'],
])('%j keeps its other bytes and its permissions', async (before, after) => {
  const root = makeCampaign({ 'lore/a.md': before });
  const path = join(root, 'content/lore/a.md');
  chmodSync(path, 0o600);
  const { mode } = statSync(path);
  await publish(root, ['a']);
  expect(everyFile(root).get('content/lore/a.md')).toBe(after);
  expect(statSync(path).mode).toBe(mode);
});

test('a new issue gets the date of today, which orders a revision from another series', async () => {
  setClock('2031-03-01T20:00Z', 'Europe/London');
  const root = makeCampaign({
    'issues/old.mdx': page({ title: 'Old', series: 'Zine', date: '1996-12' }),
    'rules/fire.mdx': page({ title: 'Fire', issue: 'old' }),
    'issues/1.mdx': '---\r\ntitle: One\r\ndate: \r\ndraft: true\r\n---\r\ndate:\r\n',
    'rules/fire-1.mdx': page({ title: 'Fire', revises: 'fire', issue: '1', draft: true }),
  });
  expect(await publish(root, ['1'])).toContain('issues/1  One (dated 1 March 2031)');
  expect(everyFile(root).get('content/issues/1.mdx')).toBe(
    '---\r\ntitle: One\r\ndate: 2031-03-01\r\n---\r\ndate:\r\n',
  );
});

test.each(['', ' ""', ' # fill in', ' 2 March 2031'])(
  'an issue with "date:%s" that is published in the east is not withheld in the west',
  async (date) => {
    setClock('2031-03-01T19:00Z', 'Pacific/Auckland');
    const root = makeCampaign({
      'issues/1.mdx': `---\ntitle: One\ndraft: true\ndate:${date}\n---\n`,
      'issues/2.mdx': page({ title: 'Tomorrow', draft: true, date: '2031-03-03' }),
      'issues/3.mdx': page({ title: 'Put off', date: '2031-03-03', released: '2031-03-02' }),
    });
    expect(await publish(root, 'all')).toContain('One (dated 2 March 2031)');
    for (const zone of ['Pacific/Auckland', 'UTC', 'Pacific/Honolulu']) {
      vi.stubEnv('TZ', zone);
      expect((await loadEdition(root)).issues.map(({ id }) => id)).toEqual(['1']);
    }
  },
);

test('publish says how much of the campaign stays back', async () => {
  const cwd = makeCampaign({
    ...week,
    'lore/inn.mdx': page({ title: 'Inn' }, '<Secret>A spy.</Secret> %% Why? %%'),
  });
  expect((await questcrier(['publish', '2'], { cwd })).stdout).toContain(
    '\nWithheld 2 pages and 2 passages (1 secret and 1 comment).\n',
  );
});

test('a file saved while the GM was being asked is not overwritten', async () => {
  const root = makeCampaign(week);
  const { edits } = await planRelease(readCampaign(root), ['2']);
  writeFiles(root, { 'content/issues/2.mdx': page({ title: 'Two', draft: true }, 'More.') });
  const before = everyFile(root);
  expect(() => saveEdits(root, edits)).toThrow('saved again');
  expect(everyFile(root)).toEqual(before);
});

test('the command needs no terminal, and a dry run only shows', async () => {
  const cwd = makeCampaign(week);
  expect((await questcrier(['publish', '2', '--dry-run'], { cwd })).stdout).toContain('rules/fire-2');
  expect(drafts(cwd)).toContain('2');
  expect(await questcrier(['publish', '2'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  expect(drafts(cwd)).not.toContain('2');
});

const vault = {
  'campaign.yaml': 'title: Der Bote\nlang: de\n',
  'issues/Sitzung 01 – Die 3 Türme.md': 'Bei [[Jörg]] und [[Plan]]. <Secret>[[Änne]]</Secret>',
  'lore/Jörg.md': 'Müller.',
  'lore/Änne.md': 'Wirtin.',
  'lore/Plan.md': page({ secret: true }),
};

test.each(['1', 'Sitzung 01'])(
  'an issue named in words answers to %j, and its linked drafts are shown',
  async (name) => {
    expect((await publish(makeCampaign(vault), [name])).split('\n')).toEqual([
      'Players get:',
      '  issues/sitzung-01-die-3-turme  Sitzung 01 – Die 3 Türme',
      'Linked to, but still drafts, so players get only the words of the links:',
      '  lore/jorg  Jörg',
    ]);
  },
);

test('the issue after one named in words is named likewise, and comes next', async () => {
  const root = makeCampaign(vault);
  expect(newIssue(readCampaign(root), {})).toBe('content/issues/Sitzung 02.md');
  const { issues } = await loadEdition(root, 'gm');
  expect(issues.map(({ label, previous }) => [label, previous?.label])).toContainEqual([
    'Ausgabe 2',
    'Ausgabe 1',
  ]);
});

test('a secret that waits for the number of an issue named in words is told its id', async () => {
  const root = makeCampaign({
    ...vault,
    'lore/Jörg.md': page({ draft: false }, '<Secret until="1">Spion.</Secret>'),
  });
  expect(await checkCampaign(readCampaign(root))).toMatchObject([
    { warning: true, fix: expect.stringContaining('Did you mean "sitzung-01-die-3-turme"?') },
  ]);
});
