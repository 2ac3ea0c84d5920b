import { expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/read.ts';
import { isByProduct } from '../../src/campaign/stray-files.ts';
import { makeCampaign, page } from '../support/campaign.ts';

function problemsWith(name: string, title = 'Another') {
  const root = makeCampaign({
    'lore/cult.md': page({ title: 'Cult', secret: true }, 'They meet at the mill.'),
    [`lore/${name}`]: page({ title }, 'They meet at the mill.'),
  });
  return readCampaign(root).problems;
}

test.each([
  'cult (conflicted copy 2026-12-30).md',
  "gone (Ann's conflicted copy 2026-12-30 (1)).md",
  'cult (In Konflikt stehende Kopie von Ann 2026-12-30).md',
  'cult (Copie en conflit de Ann 2026-12-30).md',
  'cult (Copia en conflicto de Ann 2026-12-30).md',
  'cult (copia in conflitto di Ann 2026-12-30).md',
  'cult (Cópia em conflito de Ann 2026-12-30).md',
  'cult (Ann の競合コピー 2026-12-30).md',
  'cult (Case Conflict).md',
  'cult (Conflicted copy Phone 202612301200).md',
  'cult.sync-conflict-20261230-120000-ABCDEFG.md',
  'gone-DESKTOP-4F2K9QX.md',
  "cult-Ann's MacBook Pro.md",
  'cult-MacBook Air von Ann.md',
  'cult-ANNS-PC.md',
  'cult_LOCAL_4312.md',
  'Temples (Selective Sync Conflict)/sun.md',
  'cult - Copy.md',
  'cult - Kopie (2).md',
  'cult copy 2.md',
  'Copy of cult.md',
  'cult.bak.md',
  'cult backup 2026-12-30.md',
  'Backups/sun.md',
])('%s stops the build, and says how to hide and how to publish it', (name) => {
  expect(problemsWith(name)).toMatchObject([
    { file: `content/lore/${name}`, fix: expect.stringMatching(/To keep it back.*To publish it/) },
  ]);
});

test.each(['cult 2.md', 'cult (1).md', 'cult-STUDY.md', 'cult-Annsbox.md', 'cult-old.md'])(
  '%s is a copy only if it is the same page',
  (name) => {
    expect(problemsWith(name, 'Cult')).toHaveLength(1);
    expect(problemsWith(name)).toEqual([]);
  },
);

test.each([
  'The Border Conflict.md',
  'War (the northern conflict).md',
  'Ash (conflict).md',
  'conflicts/north.md',
  'The Fair Copy.md',
  'Backup Plan.md',
  'Calling for backup.md',
  'Copy of the Deed.md',
  'cult-leader.md',
  'cult-PC.md',
  'cult-Surface Dwellers.md',
  'cult-of-the-surface.md',
  'old/sun.md',
])('%s is an ordinary page', (name) => {
  expect(problemsWith(name)).toEqual([]);
});

test('a revision with the title of its rule is no copy', () => {
  const root = makeCampaign({
    'rules/Fire.md': page({ title: 'Fire' }),
    'rules/Fire 2.md': page({ title: 'Fire', revises: 'fire', issue: '2' }),
  });
  expect(readCampaign(root).problems).toEqual([]);
});

test("programs' own files are told from the GM's", () => {
  const programs = ['.env', 'a.txt~', '#a.md#', '~$a.docx', 'a.md.bak', 'a.md.orig', 'site.git', 'Thumbs.db'];
  expect(programs.filter(isByProduct)).toEqual(programs);
  expect(['old', 'bak.md', 'a.old.png', '#1 fan.md', 'git'].filter(isByProduct)).toEqual([]);
});
