import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sha256 } from '../../src/build/catalogue.ts';
import { readBranch, replaceBranch } from '../../src/publishing/deploy/branch.ts';
import { withoutCredentials } from '../../src/publishing/deploy/git.ts';
import { openRemote, remoteAt } from '../../src/publishing/deploy/remote.ts';
import { refuseAnothers } from '../../src/publishing/deploy/owner.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { keyFor } from '../support/sealed.ts';

const settings = tempFolder();
writeFiles(settings, {
  ignore: '*.html\n.nojekyll\n',
  awkward: `[user]\nuseConfigOnly = true\n[commit]\ngpgSign = true
[core]\nautocrlf = true\nexcludesFile = ${JSON.stringify(join(settings, 'ignore'))}\n`,
  plain: '[user]\nname = GM\nemail = gm@example.invalid\n',
});

function git(folder: string, ...args: string[]) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(settings, 'plain') };
  return execFileSync('git', ['-C', folder, ...args], { env, encoding: 'utf8', stdio: 'pipe' });
}

function bareRepository(format = 'sha1') {
  const folder = tempFolder();
  git(folder, 'init', '--bare', `--object-format=${format}`);
  return folder;
}

/** Adds a commit to a branch, as the host's own pages or another person would. */
function commit(remote: string, branch: string, files: Record<string, string>) {
  const clone = tempFolder();
  git(clone, 'init');
  if (git(remote, 'branch', '--list', branch)) git(clone, 'pull', remote, branch);
  writeFiles(clone, files);
  git(clone, 'add', '.');
  git(clone, 'commit', '-m', 'Add files');
  git(clone, 'push', remote, `HEAD:refs/heads/${branch}`);
}

/** As a GM who has no git identity, and whose settings would drop or alter files. */
function deploy(root: string, ...args: string[]) {
  return questcrier(['deploy', ...args], {
    cwd: root,
    env: { GIT_CONFIG_GLOBAL: join(settings, 'awkward') },
  });
}

describe('deploy', () => {
  test('leaves no clear copy once a site is private, and knows that site for its own', async () => {
    const remote = bareRepository();
    const root = makeCampaign({ 'lore/odo.mdx': page({ title: 'Odo' }, 'ONCEPUBLIC') });
    const retitle = (title: string) =>
      writeFiles(root, { 'content/campaign.yaml': `title: ${title}\nreaders: [Anna]\nprivate: yes\n` });
    expect((await deploy(root, remote)).code).toBe(0);
    retitle('The Test Gazette');
    expect((await deploy(root)).stderr).toContain('has no keys.json');
    const key = keyFor(root, 'Anna');
    expect((await deploy(root)).code).toBe(0);
    const history = git(remote, 'log', '--all', '--patch', '--text', '--format=commit %H');
    expect(history.match(/^commit [\da-f]{40}$/gm)).toHaveLength(1);
    expect(history).not.toMatch(new RegExp(`ONCEPUBLIC|Gazette|lore/odo|${key}`));

    // Connecting a host again asks the same, without a build.
    const online = await readBranch(await openRemote(remote, 'gh-pages', root, tempFolder()));
    await refuseAnothers(online, { edition: await loadEdition(root) }, 'There');

    retitle('The Second Gazette');
    expect((await deploy(root)).code).toBe(0);
    retitle('Another Campaign');
    rmSync(join(root, 'content/lore'), { recursive: true });
    expect((await deploy(root)).stderr).toContain("a private site that looks like another campaign's");
  }, 900_000);

  test('pushes the site alone, keeps a CNAME, and leaves no history of withdrawn text', async () => {
    const remote = bareRepository();
    const root = makeCampaign({
      'issues/1.mdx': page({ title: 'One' }, 'Open text. <Secret>HIDDEN</Secret>'),
      'lore/odo.mdx': page({ title: 'Odo' }, 'REGRETTED'),
    });
    writeFiles(root, { 'public/a "b" é.txt': 'one\r\ntwo\r\n' });
    git(root, 'init');
    git(root, 'add', '.');
    git(root, 'commit', '-m', 'Source');
    git(root, 'tag', 'source');
    git(root, 'remote', 'add', 'site', remote);

    expect(await deploy(root, 'site')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('gh-pages at site'),
    });
    const { files } = JSON.parse(git(remote, 'show', 'gh-pages:catalog.json'));
    const held = git(remote, 'ls-tree', '-rz', '--name-only', 'gh-pages').split('\0').slice(0, -1);
    expect(held.sort()).toEqual([...files.map(({ path }) => path), 'catalog.json'].sort());
    expect(held).toContain('.nojekyll');
    expect(git(remote, 'show', 'gh-pages:a "b" é.txt')).toBe('one\r\ntwo\r\n');
    expect(files).toContainEqual(
      expect.objectContaining({ sha256: sha256(Buffer.from(git(remote, 'show', 'gh-pages:index.html'))) }),
    );
    expect(git(remote, 'cat-file', '--batch-all-objects', '--batch-check')).not.toContain(
      git(root, 'rev-parse', 'HEAD:content/issues/1.mdx').trim(),
    );
    expect(git(remote, 'log', '--all', '-p')).toContain('REGRETTED');

    commit(remote, 'gh-pages', { CNAME: 'gazette.example\n' });
    rmSync(join(root, 'content/lore/odo.mdx'));
    expect((await deploy(root, remote)).code).toBe(0);
    expect(git(remote, 'show', 'gh-pages:CNAME')).toBe('gazette.example\n');
    expect(git(remote, 'rev-list', '--all', '--count')).toBe('1\n');
    expect(git(remote, 'log', '--all', '-p')).not.toMatch(/REGRETTED|HIDDEN/);
    expect(git(remote, 'for-each-ref', '--format=%(refname)')).toBe('refs/heads/gh-pages\n');

    const tip = git(remote, 'rev-parse', 'gh-pages');
    expect((await deploy(root)).stdout).toMatch(/already holds this site.\nWithheld 1 passage/);
    expect(git(remote, 'rev-parse', 'gh-pages')).toBe(tip);
  });

  test.each([{ 'README.md': 'Mine' }, { 'index.html': 'Mine' }, { 'catalog.json': '{"files":[]}' }])(
    'refuses a branch that holds %j',
    async (files) => {
      const remote = bareRepository();
      commit(remote, 'main', files);
      const tip = git(remote, 'rev-parse', 'main');
      const { code, stderr } = await deploy(makeCampaign(), remote, '--branch', 'main');
      expect([code, stderr]).toEqual([
        1,
        expect.stringContaining(`did not put there: ${Object.keys(files)}`),
      ]);
      expect(git(remote, 'rev-parse', 'main')).toBe(tip);
    },
  );

  test("keeps another campaign's site unless told to replace it, and knows its own in a renamed clone", async () => {
    const remote = bareRepository();
    const files = { 'issues/1.mdx': page({ title: "Odo's <Mill> & Co" }) };
    const [root, other, clone] = [
      makeCampaign(files),
      makeCampaign({ 'issues/1.mdx': page({ title: 'Stars' }) }),
      tempFolder(),
    ];
    git(root, 'init');
    git(root, 'add', '.');
    git(root, 'commit', '-m', 'Source');
    await deploy(root, remote);
    const tip = git(remote, 'rev-parse', 'gh-pages');
    expect(await deploy(other, remote)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--replace'),
    });
    expect(git(remote, 'rev-parse', 'gh-pages')).toBe(tip);

    git(clone, 'clone', root, '.');
    writeFiles(clone, { 'content/campaign.yaml': 'title: Renamed' });
    expect((await deploy(clone, remote)).code).toBe(0);
    expect((await deploy(other, remote, '--replace')).code).toBe(0);
    expect(git(remote, 'show', 'gh-pages:issues/1.txt')).toMatch(/Stars/i);
  }, 120_000);

  test('asks for a remote the first time', async () => {
    expect(await deploy(makeCampaign())).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Say where'),
    });
  });

  test('pushes nothing when the campaign has a problem', async () => {
    const remote = bareRepository();
    const { code, stderr } = await deploy(
      makeCampaign({ 'issues/1.mdx': page({ title: 'A', darft: true }) }),
      remote,
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining('darft')]);
    expect(git(remote, 'for-each-ref')).toBe('');
  });

  test('takes a remote that starts with a dash for a path, not an option', async () => {
    const root = makeCampaign();
    const { code, stderr } = await deploy(root, '--', '--upload-pack=git init made');
    expect([code, stderr]).toEqual([1, expect.stringContaining('Could not deploy')]);
    expect(existsSync(join(root, 'made'))).toBe(false);
  });
});

describe('the branch', () => {
  const site = tempFolder();
  writeFiles(site, { 'index.html': 'front' });

  test('may have a name that starts with a dash, but not one that git forbids', async () => {
    const url = bareRepository();
    await replaceBranch(await openRemote(url, '--mirror', site, tempFolder()), site);
    expect(git(url, 'for-each-ref', '--format=%(refname)')).toBe('refs/heads/--mirror\n');
    await expect(openRemote(url, 'a:b', site, tempFolder())).rejects.toThrow("can't be the name of a branch");
  });

  test('is not replaced if someone pushed to it during the build', async () => {
    const url = bareRepository();
    commit(url, 'gh-pages', { CNAME: 'gazette.example' });
    const remote = await openRemote(url, 'gh-pages', site, tempFolder());
    const before = await readBranch(remote);
    commit(url, 'gh-pages', { 'notes.txt': 'Theirs' });
    await expect(replaceBranch(remote, site, before)).rejects.toThrow('Could not deploy');
    expect(git(url, 'show', 'gh-pages:notes.txt')).toBe('Theirs');
  });

  test("is found by a remote's relative path, from any folder", async () => {
    const [remote, root] = [bareRepository(), tempFolder()];
    commit(remote, 'gh-pages', { CNAME: 'example.org' });
    git(root, 'init');
    git(root, 'remote', 'add', 'site', relative(root, remote));
    const opened = await openRemote('site', 'gh-pages', root, join(tempFolder(), 'git'));
    expect(await readBranch(opened)).toMatchObject({ paths: new Set(['CNAME']) });
  });

  test.each(['sha1', 'sha256'])(
    'is made and replaced in a %s repository, whatever git prefers',
    async (format) => {
      vi.stubEnv('GIT_DEFAULT_HASH', format === 'sha1' ? 'sha256' : 'sha1');
      onTestFinished(() => void vi.unstubAllEnvs());
      const url = bareRepository(format);
      for (const CNAME of ['one.example', 'two.example']) {
        const [folder, remote] = [tempFolder(), await openRemote(url, 'gh-pages', site, tempFolder())];
        writeFiles(folder, { CNAME });
        await replaceBranch(remote, folder, await readBranch(remote));
        expect(git(url, 'show', 'gh-pages:CNAME')).toBe(CNAME);
      }
    },
  );

  test.each([true, false])(
    'is reached by settings from includeIf, anonymously (repository: %s)',
    async (isRepository) => {
      const [url, root, home] = [bareRepository(), tempFolder(), tempFolder()];
      writeFiles(home, {
        main: `[includeIf "gitdir:${root}/"]\npath = games\n`,
        games: `[url "${url}"]\ninsteadOf = /no/such/alias\n[user]\nname = Ann\nemail = ann@example.org\n`,
      });
      vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'main'));
      onTestFinished(() => void vi.unstubAllEnvs());
      if (isRepository) git(root, 'init');
      await replaceBranch(await openRemote('/no/such/alias', 'gh-pages', root, tempFolder()), site);
      expect(git(url, 'cat-file', 'commit', 'gh-pages')).toMatch(
        /^(?![^]*ann)[^]*Questcrier <.*> \d+ \+0000/i,
      );
    },
  );

  test.each([
    ['https://token@host.invalid/a.git', 'https://host.invalid/a.git'],
    ['https://gm:token@host.invalid/a.git?key=token', 'https://host.invalid/a.git'],
    ['ssh://git:token@host.invalid/a.git', 'ssh://git@host.invalid/a.git'],
    ['git@host.invalid:a.git', 'git@host.invalid:a.git'],
  ])('at %s is remembered as %s, which leads back to the remote that can sign in', async (url, address) => {
    const root = tempFolder();
    git(root, 'init');
    git(root, 'remote', 'add', 'site', url);
    expect(await openRemote('site', 'gh-pages', root, tempFolder())).toMatchObject({ address });
    expect(await remoteAt(address, root)).toBe('site');
  });

  test('is named without the password in its address', () => {
    expect(withoutCredentials("no 'https://gm:p@ss@host.invalid/a.git'")).toBe(
      "no 'https://host.invalid/a.git'",
    );
  });
});

test.each`
  situation                                    | siteId       | recorded     | title                 | heading    | isOurs
  ${'from before there were ids'}              | ${undefined} | ${'a'}       | ${'The Test Gazette'} | ${'One'}   | ${true}
  ${'with no id and another title'}            | ${undefined} | ${'a'}       | ${'Stars'}            | ${'One'}   | ${false}
  ${'with no id and other pages'}              | ${undefined} | ${undefined} | ${'The Test Gazette'} | ${'Stars'} | ${false}
  ${'deployed from a clone that was not kept'} | ${'a'}       | ${undefined} | ${'The Test Gazette'} | ${'One'}   | ${true}
  ${'from before a renaming'}                  | ${'a'}       | ${'a'}       | ${'Stars'}            | ${'One'}   | ${true}
  ${'of the folder that this was copied from'} | ${'a'}       | ${'a'}       | ${'Stars'}            | ${'Stars'} | ${false}
  ${'with another id'}                         | ${'b'}       | ${'a'}       | ${'The Test Gazette'} | ${'One'}   | ${false}
`('a site $situation may be replaced: $isOurs', async ({ siteId, recorded, title, heading, isOurs }) => {
  const url = bareRepository();
  const files = [{ path: 'issues/1/index.html', size: 0, sha256: sha256(Buffer.of()) }];
  commit(url, 'gh-pages', {
    'issues/1/index.html': `<h1>${heading}</h1>`,
    'catalog.json': JSON.stringify({ generator: 'questcrier', id: siteId, title, files }),
  });
  const root = makeCampaign({ 'issues/1.mdx': page({ title: 'One' }) });
  const site = await readBranch(await openRemote(url, 'gh-pages', root, tempFolder()));
  const verdict = refuseAnothers(site, { edition: await loadEdition(root), recorded }, 'There');
  await (isOurs
    ? expect(verdict).resolves.toBeUndefined()
    : expect(verdict).rejects.toMatchObject({ remedy: 'replace' }));
});
