import { expect, test } from 'vitest';
import { adviceOn, withTitles } from '../../src/desk/ui/controls/advice.ts';
import { checkFolder } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';

test.each([
  ['Settings, under Kinds', page({ title: 'A', kind: 'zeppelin' })],
  ['under Readers', page({ title: 'A' }, '<Secret for="Anna">Hush</Secret>')],
])('advice leads to %s, and to no file', async (place, text) => {
  const [problem] = await checkFolder(makeCampaign({ 'lore/a.md': text }));
  expect(adviceOn(problem)).toContain(place);
  expect(adviceOn(problem)).not.toContain('.yaml');
});

test('a page is named by its title, and any other file as it is', () => {
  const pages = [{ file: 'content/rules/a b.md', title: 'Fording $1' }];
  expect(withTitles('See content/rules/a b.md and content/x.md.', pages)).toBe(
    'See “Fording $1” and content/x.md.',
  );
});
