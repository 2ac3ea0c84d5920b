import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeCampaign, page, tempFolder } from '../support/campaign.ts';
import { checkout, questcrier } from '../support/cli.ts';
import { everyFile } from '../support/site.ts';

test('one row in the table of kinds gives a new kind its pages, list, links, search and command', async () => {
  const copy = tempFolder();
  for (const name of ['src', 'package.json']) cpSync(checkout + name, join(copy, name), { recursive: true });
  symlinkSync(`${checkout}node_modules`, join(copy, 'node_modules'), 'junction');
  const table = join(copy, 'src/base/kinds.ts');
  const row = `ship: { folder: 'ships', form: 'plain', noun: 'ship', subject: 'a ship', label: 'Ship', title: 'Ships',
    linksByOneWord: true, listsMentions: true, blanks: {} },`;
  writeFileSync(table, readFileSync(table, 'utf8').replace('} satisfies', `${row} } satisfies`));

  const root = makeCampaign({
    'campaign.yaml': 'title: T\nurl: https://example.org/\n',
    'issues/1.md': page({ title: 'One' }, 'The Heron sailed. See [the fleet](/ships/).'),
    'ships/heron.md': page({ title: 'Heron' }, 'Two masts.'),
  });
  const options = { cwd: root, program: [process.execPath, join(copy, 'src/cli/launcher.js')] };
  expect((await questcrier(['new', 'ship', 'Gull'], options)).stdout).toContain('content/ships/gull.md');
  expect((await questcrier(['build'], options)).stdout).toContain('Published 1 issue and 1 ship');

  const site = everyFile(join(root, 'dist'));
  expect(site.get('issues/1/index.html')).toContain('href="../../ships/heron/"');
  expect(site.get('ships/heron/index.html')).toMatch(/Two masts[^]*Mentioned in/);
  for (const name of ['ships/index.html', 'sitemap.xml', 'pagefind/guide.json'])
    expect(site.get(name)).toContain('ships/heron/');
  expect(site.get('index.html')).toMatch(/href="\.\/ships\/"[^>]*>\s*Ships/);
});
