import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planAfterRenamingKind } from '../../src/authoring/rename/follow-kind.ts';
import { saveEdits } from '../../src/authoring/save-edits.ts';
import { checkFolder } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';

const settings = (kinds: string) => `title: Crier\nmenu: [issues, quest]\nkinds: [${kinds}]\n`;
const old = settings('{ id: quest, title: Quests }, ship');

function typedOver(kinds: string) {
  const root = makeCampaign({
    'campaign.yaml': settings(kinds),
    'lore/by-id.md': '\uFEFF---\r\n# Mine\r\ntitle: A\r\nkind: Quest\r\n---\r\n\r\nA quest.\r\n',
    'lore/by-title.md': page({ title: 'B', kind: 'Quests' }),
    'lore/other.md': page({ title: 'C', kind: 'ship' }),
  });
  return { root, read: (file: string) => readFileSync(join(root, 'content', file), 'utf8') };
}

test.each([
  ['{ id: Odd job, title: Quests }, ship', ['lore/by-id.md', 'campaign.yaml']],
  ['{ id: quest, title: Errands }, ship', ['lore/by-title.md']],
  ['ship, { id: quest, title: Quests }', []],
])('with the kinds as %s, pages and the menu follow', async (kinds, changed) => {
  const { root } = typedOver(kinds);
  const edits = planAfterRenamingKind(root, old);
  expect(edits.map(({ file }) => file.replace('content/', ''))).toEqual(changed);
  saveEdits(root, edits);
  expect(await checkFolder(root)).toEqual([]);
});

test('only the kind changes in a page', () => {
  const { root, read } = typedOver('{ id: job, title: Quests }, ship');
  saveEdits(root, planAfterRenamingKind(root, old));
  expect(read('lore/by-id.md')).toBe(
    '\uFEFF---\r\n# Mine\r\ntitle: A\r\nkind: job\r\n---\r\n\r\nA quest.\r\n',
  );
});

test('no page follows a kind that was removed, or settings with a slip', () => {
  expect(planAfterRenamingKind(typedOver('ship').root, old)).toEqual([]);
  expect(() => planAfterRenamingKind(typedOver('{ title: Quests }, ship').root, old)).toThrow(
    'settings right',
  );
});
