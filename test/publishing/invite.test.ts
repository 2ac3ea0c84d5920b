import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { describeSealing } from '../../src/build/seal/describe.ts';
import { findProblems } from '../../src/cli/check.ts';
import { retireKeys } from '../../src/publishing/key-file.ts';
import { invite, listReaders } from '../../src/publishing/invite.ts';
import { makeCampaign, writeFiles } from '../support/campaign.ts';
import { checkout, questcrier } from '../support/cli.ts';

const campaign = (more = 'url: https://example.org/north') =>
  makeCampaign({ 'campaign.yaml': `title: Gazette\nreaders: [Änna, Bo Peep]\n${more}\n` });

test('invite prints the link and a QR code', async () => {
  const root = campaign();
  const { stdout } = await questcrier(['invite', 'anna', '--root', root]);
  expect(stdout).toContain(`\n${invite(root, 'Änna').link}\n`);
  expect(stdout).toMatch(/https:\/\/example\.org\/north\/#[\da-f]{32}\n\n█{30}/);
  expect(describeSealing(root)).toContain('no edition: npx questcrier invite "Bo Peep"');
});

test('a reader keeps their link and address until either is changed, and no one else’s changes', () => {
  const root = campaign();
  const [anna, bo] = [invite(root, 'Änna', { email: ' Anna <anna@example.org> ' }), invite(root, 'bo peep')];
  expect(invite(root, 'ANNA')).toMatchObject({ link: anna.link, email: 'anna@example.org', isNew: false });
  const renewed = invite(root, 'Änna', { renew: true });
  expect(new Set([anna.link, bo.link, renewed.link]).size).toBe(3);
  expect(renewed.email).toBe('anna@example.org');
  expect(invite(root, 'Bo Peep').link).toBe(bo.link);
  expect(invite(root, 'Änna', { email: '' })).toMatchObject({ link: renewed.link, email: undefined });
  expect(JSON.stringify(listReaders(root))).not.toMatch(/[\da-f]{32}/);
});

test('a name that a site was made without gets its link back only when that is asked for', () => {
  const root = campaign();
  const [anna, bo] = ['Änna', 'Bo Peep'].map((name) => invite(root, name, { email: 'old@example.org' }));
  retireKeys(root, ['Cy']);
  expect(listReaders(root).readers.map(({ isInvited }) => isInvited)).toEqual([false, false]);
  expect(describeSealing(root)).toMatch(/Änna was taken out[^]*--restore/);
  expect(invite(root, 'Änna', { restore: true })).toEqual(anna);
  const newcomer = invite(root, 'Bo Peep');
  expect([newcomer.link === bo!.link, newcomer.email]).toEqual([false, undefined]);
  expect(readFileSync(join(root, 'keys.json'), 'utf8')).not.toContain(bo!.link.slice(-32));
  expect(() => invite(campaign(), 'Änna', { restore: true })).toThrow('no old link');
});

test('a reader who is invited while the site is being made keeps their link', async () => {
  const root = makeCampaign({ 'campaign.yaml': 'title: Gazette\nreaders: [Änna]\n' });
  invite(root, 'Änna');
  const source = (name: string) => JSON.stringify(pathToFileURL(`${checkout}src/publishing/${name}.ts`));
  const script = `import { writeFileSync } from 'node:fs';
    import { invite } from ${source('invite')};
    import { makeSite } from ${source('make-site')};
    const root = import.meta.dirname;
    await makeSite({ root, out: root + '/dist', progress(step) {
      if (step !== 'Setting the type') return;
      writeFileSync(root + '/content/campaign.yaml', 'title: Gazette\\nreaders: [Änna, Bo Peep]');
      invite(root, 'Bo Peep');
    } });`;
  writeFiles(root, { 'make.mjs': script });
  const program = [process.execPath, join(root, 'make.mjs')];
  expect(await questcrier([], { program })).toMatchObject({ code: 0 });
  expect(listReaders(root).readers.map(({ isInvited }) => isInvited)).toEqual([true, true]);
});

test.each([[['Ana', 'Bo Peep']], [['anna', 'Bo Pepe']], [['Änna Bo Peep']]])(
  'a slip such as %j costs no link',
  (listed) => {
    const root = campaign();
    const links = () => ['Änna', 'Bo Peep'].map((name) => invite(root, name).link);
    const before = links();
    retireKeys(root, listed);
    expect(links()).toEqual(before);
  },
);

test('check reports a key file that is missing or damaged, where a build needs one', async () => {
  const root = campaign();
  expect(await findProblems(root)).toMatchObject([
    { file: 'keys.json', fix: expect.stringContaining('invite Änna') },
  ]);
  invite(root, 'Änna');
  expect(await findProblems(root)).toEqual([]);
  writeFiles(root, { 'keys.json': '{' });
  expect(await findProblems(root)).toMatchObject([{ message: expect.stringContaining('is damaged') }]);
  writeFiles(root, { 'content/campaign.yaml': 'title: Gazette\n' });
  expect(await findProblems(root)).toEqual([]);
  expect(() => retireKeys(root, [])).not.toThrow();
});

test('a slip makes no key file', () => {
  const root = campaign();
  expect(() => invite(root, 'Ana')).toThrow('Did you mean "Änna"?');
  for (const email of ['anna', 'a@example.org, b@example.org', 'a@example.org <b@example.org>'])
    expect(() => invite(root, 'Änna', { email })).toThrow('not one e-mail address');
  expect(() => invite(campaign('privat: yes'), 'Änna')).toThrow('put right');
  expect(existsSync(join(root, 'keys.json'))).toBe(false);
});

test('a link that can’t work says why', () => {
  expect(invite(campaign(''), 'Änna').fault).toContain('no web address');
  expect(invite(campaign('url: http://example.org/'), 'Änna').fault).toContain('https');
  expect(invite(campaign('url: http://localhost:4322/'), 'Änna').fault).toBeUndefined();
});

test('a key file is read as editors save it, and a damaged one is neither quoted nor replaced', () => {
  const root = campaign();
  const { link } = invite(root, 'Änna');
  const text = readFileSync(join(root, 'keys.json'), 'utf8');
  const saved = `\ufeff${text.normalize('NFD').replaceAll('\n', '\r\n')}`;
  for (const content of [saved, Buffer.from(saved, 'utf16le')]) {
    writeFiles(root, { 'keys.json': content });
    expect(invite(root, 'Änna').link).toBe(link);
  }
  writeFiles(root, { 'keys.json': text.slice(0, -9) });
  expect(() => invite(root, 'Bo Peep')).toThrow(/is damaged\.\n[^"]*$/);
  expect(readFileSync(join(root, 'keys.json'), 'utf8')).toBe(text.slice(0, -9));
});
