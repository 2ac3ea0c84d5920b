import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setSiteUrl } from '../../src/authoring/site-url.ts';
import { waitForSite } from '../../src/publishing/deploy/wait.ts';
import { openGitHubBranch } from '../../src/publishing/github/branch.ts';
import { connectGitHub } from '../../src/publishing/github/connect.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { token, weakToken } from '../support/github.ts';
import { startServices } from '../support/services.ts';
import type { Reply } from '../support/stand-in.ts';

const campaign = () =>
  makeCampaign({ 'issues/1.md': page({ title: 'Fire' }, 'News. <Secret>HIDDEN</Secret>') });

/** For calls in this process. */
async function services(more: Record<string, string> = {}) {
  const started = await startServices();
  for (const [name, value] of Object.entries({ ...started.env, ...more }))
    if (name !== 'PATH') vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return started;
}

test('with no git installed, the site alone goes online, knowing its address, and is waited for', async () => {
  const { github, run, connect } = await startServices();
  const root = campaign();
  const url = github.siteUrl('gazette');
  expect(await connect.github(root)).toMatchObject({ code: 0, stdout: expect.stringContaining(url) });
  expect(await run(root, 'deploy')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`online at ${url}`),
  });
  expect(await (await fetch(`${url}rss.xml`)).text()).toContain(`${url}issues/1/`);
  const paths = github.git('gazette', 'ls-tree', '-r', '--name-only', 'gh-pages').split('\n');
  expect(paths).toContain('.nojekyll');
  expect(paths.filter((path) => /^content|deploy\.json/.test(path))).toEqual([]);
  expect(github.git('gazette', 'grep', '-lE', `HIDDEN|${token}`, 'gh-pages')).toBe('');

  // A second deploy fails at Pages, and a third asks for it again without pushing.
  writeFiles(root, { 'content/issues/1.md': page({ title: 'Fire' }, 'Corrected.') });
  github.pages.get('gazette')!.fails = true;
  expect(await run(root, 'deploy')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Page build failed'),
  });
  const pushed = github.head('gazette');
  expect((await run(root, 'deploy')).code).toBe(0);
  expect(await (await fetch(`${url}issues/1/`)).text()).toContain('Corrected.');
  expect(github.git('gazette', 'rev-list', 'gh-pages')).toBe(`${pushed}\n`);

  const other = makeCampaign({ 'campaign.yaml': 'title: Another\n' });
  expect(await connect.github(other)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/another campaign's[^]*--replace/),
  });
  expect((await run(other, 'connect github gazette --replace', token)).code).toBe(0);
  expect((await run(other, 'deploy')).stderr).toContain("another campaign's");
  expect(github.head('gazette')).toBe(pushed);

  // The same campaign knows its site again after losing its record.
  rmSync(join(root, 'deploy.json'));
  expect((await connect.github(root)).code).toBe(0);
});

test.each([
  ['main', /other work in it/],
  ['gh-pages', /did not put there: index\.html/],
])('a repository with other work on %s is left alone', async (branch, message) => {
  const { github } = await services();
  github.seed('mine', branch, { 'index.html': 'My page' });
  const root = campaign();
  await expect(connectGitHub(root, { token, name: 'mine' })).rejects.toThrow(message);
  expect(github.requests.filter((line) => /^POST.*(receive-pack|pages|repos)$/.test(line))).toEqual([]);
  expect(readFileSync(join(root, 'content/campaign.yaml'), 'utf8')).not.toContain('url');
});

test.each([
  ['my password', 'a', /not a GitHub token/],
  [`${token.slice(0, -3)}`, 'a', /does not accept the token/],
  [weakToken, 'a', /"repo" ticked/],
  [token, '../x', /name takes/],
  [token, token, /name takes/],
])('explains the token %s with the name %s', async (given, name, message) => {
  await services();
  const error = await connectGitHub(campaign(), { token: given, name }).catch(
    (error: Error) => error.message,
  );
  expect(error).toMatch(message);
  expect(error).not.toContain(given);
});

const reset = String(Math.floor(Date.now() / 1000) + 3600);

test.each<[RegExp, Reply, RegExp]>([
  [
    /POST \/user\/repos/,
    [403, { message: 'Resource not accessible by personal access token' }],
    /"repo" ticked/,
  ],
  [
    /POST \/user\/repos/,
    [403, { message: 'You have exceeded a secondary rate limit.' }, { 'Retry-After': '120' }],
    /in 2 minutes/,
  ],
  [
    /GET \/user/,
    [
      403,
      { message: 'API rate limit exceeded' },
      { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': reset },
    ],
    /in \d\d minutes/,
  ],
  [
    /POST .*pages/,
    [422, { message: 'Your current plan does not support GitHub Pages for this repository.' }],
    /public repository/,
  ],
  [/POST .*pages/, [502, Buffer.from('<html>')], /having trouble/],
  [/GET \/user/, 'silent', /internet connection/],
  [/receive-pack/, 'silent', /internet connection/],
  [/receive-pack/, 'cut', /internet connection/],
  [/receive-pack/, [403], /"repo" ticked/],
])(
  'says what to do when %s gets %j, and carries on from there next time',
  async (request, reply, message) => {
    const { github } = await services(reply === 'silent' ? { QUESTCRIER_TIMEOUT: '3' } : {});
    const root = campaign();
    github.upset(request, reply);
    await expect(connectGitHub(root, { token, name: 'gazette' })).rejects.toThrow(message);
    vi.stubEnv('QUESTCRIER_TIMEOUT', '');
    expect(await connectGitHub(root, { token: ` ${token}\n`, name: 'gazette' })).toBe(
      github.siteUrl('gazette'),
    );
  },
);

test('takes "already on" from Pages for an answer', async () => {
  const { github } = await services();
  github.upset(/POST .*pages/, [409, { message: 'GitHub Pages is already enabled.' }], {
    afterDoingIt: true,
  });
  expect(await connectGitHub(campaign(), { token, name: 'gazette' })).toBe(github.siteUrl('gazette'));
});

test('keeps a custom domain, and gives way to a push made meanwhile', async () => {
  const { github } = await services();
  github.seed('gazette', 'gh-pages', { CNAME: 'example.org' });
  const open = () =>
    openGitHubBranch({ url: `${github.origin}/git/gazette.git`, token, name: 'It' }, tempFolder());
  const [first, second, site] = [await open(), await open(), tempFolder()];
  writeFiles(site, { 'lore/é a/index.html': 'A', 'lore.txt': 'B', 'lore-b': 'C' });
  await first.replace(site);
  expect(github.git('gazette', 'show', 'gh-pages:CNAME', 'gh-pages:lore/é a/index.html')).toBe(
    'example.orgA',
  );
  await expect(second.replace(site)).rejects.toThrow('Someone else changed It');
});

test('gives up on a site that goes on showing an older build', async () => {
  const { github } = await services({ QUESTCRIER_TIMEOUT: '0.1' });
  github.upset(/catalog/, [200, { older: true }]);
  await expect(waitForSite(github.siteUrl('gazette'), '{}')).rejects.toThrow('does not show it yet');
});

test.each([
  ['title: A', 'title: A\nurl: U\n'],
  [
    '\uFEFF# Mine\r\ntitle: "A" # so\r\n\r\n# url: x\r\nlang: de\r\n',
    '\uFEFF# Mine\r\ntitle: "A" # so\r\nurl: U\r\n\r\n# url: x\r\nlang: de\r\n',
  ],
  ['title: A\nURL: "https://old.example/" # here\n', 'title: A\nURL: U # here\n'],
  ['url:\ntitle: A\n', 'url: U\ntitle: A\n'],
  ['---\nseries:\n  - B\ntitle: A\n---\n', '---\nseries:\n  - B\nurl: U\ntitle: A\n---\n'],
  ['{ title: A }', '{ "url": "U", title: A }'],
  ['title: A\nurl: http://odo.example/a', 'title: A\nurl: http://odo.example/a'],
])('sets the address in %j and changes nothing else', (before, after) => {
  const root = makeCampaign({ 'campaign.yaml': before });
  setSiteUrl(root, 'https://odo.example/a/');
  expect(readFileSync(join(root, 'content/campaign.yaml'), 'utf8')).toBe(
    after.replace(/\bU\b/, 'https://odo.example/a/'),
  );
});
