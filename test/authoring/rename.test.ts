import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deletePage, dependentsOf, listDeleted, restorePage } from '../../src/authoring/delete-page.ts';
import { planAfterRetitling } from '../../src/authoring/rename/follow-title.ts';
import { applyRename, planRename, type NewName } from '../../src/authoring/rename/index.ts';
import { listFiles } from '../../src/campaign/files.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkFolder, loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';

const read = (root: string, file: string) => readFileSync(join(root, 'content', file), 'utf8');
const everything = (root: string) =>
  listFiles(root, 'content').files.map((file) => [file, readFileSync(join(root, file), 'utf8')]);
const pageAt = (root: string, file: string) =>
  readCampaign(root).pages.find((each) => each.file === `content/${file}`)!;
const plan = (root: string, file: string, asked: NewName) =>
  planRename(readCampaign(root), pageAt(root, file), asked);

async function renamed(files: Record<string, string>, file: string, asked: NewName) {
  const root = makeCampaign(files);
  applyRename(root, await plan(root, file, asked));
  return root;
}

const odo = page({ title: 'Odo Miller', aliases: ['Dusty'] }, '## Looks\n\nTall. ^tall');
const map = (pin: string) => `<Map src="m.svg">\n${pin}\n</Map>`;
const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>';
const calculator = '```calculator\nvalues:\n  a: 1\n```';

test('links follow in every spelling, and no other byte changes', async () => {
  const spellings = [
    ['[[Odo Miller]] and [[ odo miller |him]]', '[[Otto Baker]] and [[ Otto Baker |him]]'],
    [
      '[[odo-miller#Looks]] [[lore/odo-miller]] [[Dusty]]',
      '[[otto-baker#Looks]] [[lore/otto-baker]] [[Dusty]]',
    ],
    ['[[Odo\nMiller]] [[Odo Miller#Odo Miller]]', '[[Otto Baker]] [[Otto Baker#Otto Baker]]'],
    ['![[Odo Miller#^tall]]', '![[Otto Baker#^tall]]'],
    [
      '[a](../lore/odo-miller.md#looks "T") [b](/lore/odo-miller/?x)',
      '[a](../lore/otto-baker.md#looks "T") [b](/lore/otto-baker/?x)',
    ],
    [
      '[c](<Odo Miller.md>) [d](Odo%20Miller) [e](Odo Miller.md)',
      '[c](<otto-baker.md>) [d](otto-baker) [e](otto-baker.md)',
    ],
    ['[f][o]\n\n[o]: /lore/odo-miller/', '[f][o]\n\n[o]: /lore/otto-baker/'],
    ['| A |\n| - |\n| [[Odo Miller\\|x]] |', '| A |\n| - |\n| [[Otto Baker\\|x]] |'],
    [
      '<Secret>[[Odo Miller]]</Secret> %% [[Odo Miller]] %%',
      '<Secret>[[Otto Baker]]</Secret> %% [[Otto Baker]] %%',
    ],
    [
      map(`<Pin x="1" y="1" to='[[Odo Miller#Looks]]' />`),
      map(`<Pin x="1" y="1" to='[[Otto Baker#Looks]]' />`),
    ],
    ['`[[Odo Miller]]` \\[[Odo Miller]] Odo Miller [x](https://example.org/lore/odo-miller/)'],
    ['```\n[[Odo Miller]] `dice: [[Odo Miller^tall]]`\n```'],
    [
      '| A |\n| - |\n| `dice: [[Odo Miller^tall]]` `dice: [[odo-miller#^tall]]\\|Name` |',
      '| A |\n| - |\n| `dice: [[Otto Baker^tall]]` `dice: [[otto-baker#^tall]]\\|Name` |',
    ],
  ];
  const file = (side: number) =>
    `\uFEFF${page({ title: 'Cafe\u0301' }, spellings.map((pair) => pair[side] ?? pair[0]).join('\n\n'))}`.replaceAll(
      '\n',
      '\r\n',
    );
  const root = await renamed(
    { 'lore/odo-miller.md': odo, 'issues/1.md': file(0), 'issues/m.svg': svg },
    'lore/odo-miller.md',
    { title: 'Otto Baker', address: 'Otto Baker' },
  );
  expect(read(root, 'issues/1.md')).toBe(file(1));
  expect(read(root, 'lore/otto-baker.md')).toBe(
    odo.replace('Odo Miller', 'Otto Baker').replace(']\n', ']\nformerly: [ odo-miller ]\n'),
  );
  expect(await checkFolder(root)).toEqual([]);
});

test('a title alone leaves the file, and one that no link can spell is linked by its id', async () => {
  const files = {
    'lore/the-inn.md': page({ title: 'Old Inn' }, '# Old Inn\n\nAle.'),
    'issues/1.md': page({ title: 'One' }, '[[Old Inn]] [a](/lore/the-inn/)'),
  };
  const root = await renamed(files, 'lore/the-inn.md', { title: 'Inn #2 | "New"' });
  expect(read(root, 'issues/1.md')).toContain('[[the-inn]] [a](/lore/the-inn/)');
  expect(read(root, 'lore/the-inn.md')).not.toContain('Old Inn');
});

test('a file named in words keeps that habit, and going back drops the redirect', async () => {
  const root = await renamed({ 'lore/npc/Odo Miller.md': odo }, 'lore/npc/Odo Miller.md', {
    title: 'Otto',
    address: 'Otto',
  });
  applyRename(root, await plan(root, 'lore/npc/Otto.md', { title: 'Odo Miller', address: 'odo-miller' }));
  expect(pageAt(root, 'lore/npc/Odo Miller.md').fields.formerly).toEqual(['otto']);
});

describe('rules and issues', () => {
  const world = {
    'issues/1.md': page({ title: 'One' }, '<Rule id="swim" />\n\n<Calculator name="swim" />'),
    'issues/2.md': page(
      { title: 'Two' },
      '[[1#Swimming]] [h](/rules/swim/history/) [v](/rules/swim/1/) [c](/calculators/swim/?a=1) [t](/issues/1.txt)\n\n<Secret until="1">Out</Secret> <Secret until=3>Later</Secret>',
    ),
    'rules/swim.md': page({ title: 'Swimming', issue: '1' }, calculator),
    'rules/swim-2.md': page({ title: 'Swimming', revises: 'swim', issue: '2' }, calculator),
  };

  test('a rule takes its revisions, tags, calculator and old addresses with it', async () => {
    const root = await renamed(world, 'rules/swim-2.md', { title: 'Wading', address: 'wade' });
    expect(read(root, 'issues/1.md')).toContain('<Rule id="wade" />\n\n<Calculator name="wade" />');
    expect(read(root, 'issues/2.md')).toContain(
      '[[1#Wading]] [h](/rules/wade/history/) [v](/rules/wade/1/) [c](/calculators/wade/?a=1)',
    );
    expect(pageAt(root, 'rules/swim-2.md').fields).toMatchObject({ title: 'Wading', revises: 'wade' });
    const { redirects } = await loadEdition(root);
    expect(redirects.map(({ from }) => from).sort()).toEqual([
      '/calculators/swim/',
      '/rules/swim/',
      '/rules/swim/1/',
      '/rules/swim/2/',
      '/rules/swim/history/',
    ]);
    for (const { from, to } of redirects) expect(to.address).toBe(from.replace('swim', 'wade'));
  });

  test('an issue keeps its number, its rules and the secrets that it let out', async () => {
    const root = await renamed(world, 'issues/1.md', { address: 'thaw' });
    expect(read(root, 'issues/2.md')).toContain(
      '[v](/rules/swim/thaw/) [c](/calculators/swim/?a=1) [t](/issues/thaw.txt)\n\n<Secret until="thaw">',
    );
    expect(pageAt(root, 'rules/swim.md').fields).toMatchObject({ issue: 'thaw' });
    const { issues, redirects } = await loadEdition(root);
    expect(read(root, 'issues/2.md')).toContain('[[1#Swimming]]');
    expect(issues.map(({ number }) => number)).toEqual(['1', '2']);
    expect(redirects.map(({ from }) => from)).toEqual(['/issues/1/', '/rules/swim/1/']);
  });

  test.each<[string, NewName, string, Record<string, string>?]>([
    ['issues/2.md', { address: '3' }, 'has a secret that waits'],
    [
      'issues/2.md',
      { address: '9' },
      'would be published',
      { 'lore/a.md': page({ title: 'A', issue: '9' }) },
    ],
    ['issues/2.md', { address: '1' }, 'belongs to “One”'],
    ['issues/2.md', { address: '???' }, 'needs a letter'],
    ['lore/a.md', { title: 'B' }, 'Put this right first', { 'lore/a.md': page({ title: 'A', darft: true }) }],
    ['issues/2.md', { title: ' ' }, 'needs a title'],
    ['issues/2.md', { title: 'Two %% hush %%' }, 'would cause a problem'],
    ['issues/2.md', { title: 'Notes (GM only)' }, 'no longer be published'],
  ])('%s is not renamed to %j', async (file, asked, why, more = {}) => {
    await expect(renamed({ ...world, ...more }, file, asked)).rejects.toThrow(why);
  });

  test("a draft revision's title stays its own", async () => {
    const files = {
      ...world,
      'rules/swim-2.md': page({ title: 'Swimming', revises: 'swim', issue: '2', draft: true }),
    };
    const { edits } = await plan(makeCampaign(files), 'rules/swim-2.md', { title: 'Drowning' });
    expect(edits.map(({ file }) => file)).toEqual(['content/rules/swim-2.md']);
  });

  test('nothing changes if a file was saved, or the new one made, meanwhile', async () => {
    for (const other of ['issues/2.md', 'rules/wade.md']) {
      const root = makeCampaign(world);
      const planned = await plan(root, 'rules/swim.md', { address: 'wade' });
      writeFileSync(join(root, 'content', other), page({ title: 'New' }));
      const before = everything(root);
      expect(() => applyRename(root, planned)).toThrow(other);
      expect(everything(root)).toEqual(before);
    }
  });

  test('deleting says what names the page, and can be undone', async () => {
    const root = makeCampaign(world);
    const before = everything(root);
    expect(await dependentsOf(readCampaign(root), pageAt(root, 'issues/1.md'))).toMatchObject([
      { title: 'Two', how: 'links to it, and has a secret that waits for it' },
      { title: 'Swimming', how: 'goes out with it' },
    ]);
    const { time } = deletePage(root, 'content/issues/1.md');
    expect(existsSync(join(root, 'content/issues/1.md'))).toBe(false);
    writeFileSync(join(root, 'content/issues/1.mdx'), page({ title: 'Another' }));
    expect(() => restorePage(readCampaign(root), time)).toThrow('“Another” now has');
    deletePage(root, 'content/issues/1.mdx');
    restorePage(readCampaign(root), time);
    expect(everything(root)).toEqual(before);
    expect(listDeleted(root)).toMatchObject([{ file: 'content/issues/1.mdx' }]);
  });

  test('the terminal renames, deletes and undoes', async () => {
    const root = makeCampaign(world);
    const run = async (...args: string[]) => (await questcrier([...args, '--root', root])).stdout;
    expect(await run('rename', 'Swimming', 'Deep', 'Water', '--address')).toContain(
      'to content/rules/deep-water.md',
    );
    expect(await run('delete', 'deep-water')).toContain('content/issues/1.md prints it');
    expect(await run('delete', '--undo')).toContain('content/rules/deep-water.md');
    expect(await checkFolder(root)).toEqual([]);
  });
});

describe('withheld names', () => {
  const links = page(
    { title: 'One' },
    '[[The Stranger]]\n\n| A |\n| - |\n| [[stranger]] |\n\n<Secret>[[The Stranger]]</Secret> <Secret until="5">[[The Stranger]]</Secret>',
  );

  test('players go on reading the old words, and get no address that tells the old name', async () => {
    const files = { 'lore/stranger.md': page({ title: 'The Stranger', draft: true }), 'issues/1.md': links };
    const root = await renamed(files, 'lore/stranger.md', { title: 'Count Vlad', address: 'vlad' });
    expect(read(root, 'issues/1.md')).toContain(
      '[[Count Vlad|The Stranger]]\n\n| A |\n| - |\n| [[vlad\\|stranger]] |\n\n<Secret>[[Count Vlad]]</Secret> <Secret until="5">[[Count Vlad|The Stranger]]</Secret>',
    );
    expect(pageAt(root, 'lore/vlad.md').fields.formerly).toEqual([]);
  });

  test('a page that was secret by its name alone stays secret', async () => {
    const root = await renamed({ 'lore/plot.md': page({ title: 'Plot (GM only)' }) }, 'lore/plot.md', {
      title: 'Plot',
    });
    expect(read(root, 'lore/plot.md')).toContain('secret: yes');
  });

  test("a page that takes another's name doesn't take its links", async () => {
    const files = {
      'lore/stranger.md': page({ title: 'The Stranger', secret: true }),
      'lore/odo.md': odo,
      'issues/1.md': links,
    };
    const root = await renamed(files, 'lore/odo.md', { title: 'The Stranger' });
    expect(read(root, 'issues/1.md')).toContain('\n[[lore/stranger|The Stranger]]\n');
  });
});

test('a renaming whose file can’t be moved leaves every page as it was', async () => {
  const root = makeCampaign({
    'lore/odo-miller.md': odo,
    'lore/a.md': page({ title: 'A' }, '[[Odo Miller]]'),
  });
  const planned = await plan(root, 'lore/odo-miller.md', { title: 'Otto', address: 'otto' });
  writeFileSync(join(root, 'content/lore/otto.md'), page({ title: 'Made meanwhile' }));
  const before = everything(root);
  expect(() => applyRename(root, planned)).toThrow('is there already');
  expect(everything(root)).toEqual(before);
});

test('a title that was typed over is followed, without telling players a draft’s new name', async () => {
  const root = makeCampaign({
    'lore/x.md': page({ title: 'The Traitor', draft: true }),
    'lore/a.md': page({ title: 'A' }, '[[The Stranger]] <Secret>[[The Stranger]]</Secret>'),
  });
  applyRename(root, await planAfterRetitling(root, 'content/lore/x.md', 'The Stranger'));
  expect(read(root, 'lore/a.md')).toContain('[[The Traitor|The Stranger]] <Secret>[[The Traitor]]</Secret>');
});
