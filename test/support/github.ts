import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { tempFolder, writeFiles } from './campaign.ts';
import { type Reply, startStandIn } from './stand-in.ts';

export const token = `ghp_${'t0KEN'.repeat(7)}x`;
/** A classic token with no box ticked. */
export const weakToken = `ghp_${'weak'.repeat(9)}`;

interface Pages {
  source: { branch: string; path: string };
  /** The commit that visitors get. A new one takes two looks to appear. */
  live?: string;
  looks: number;
  fails?: boolean;
}

/** GitHub for the user "Odo": its REST API, git over HTTP from git's own server, and Pages. */
export async function startGitHub() {
  const folder = tempFolder();
  const pages = new Map<string, Pages>();
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const gitDir = (name: string) => join(folder, `${name}.git`);
  const git = (name: string, ...args: string[]) =>
    spawnSync('git', ['--git-dir', gitDir(name), ...args], { env });
  const head = (name: string, branch = 'gh-pages') =>
    git(name, 'rev-parse', '-q', '--verify', `refs/heads/${branch}`).stdout.toString().trim();
  function create(name: string) {
    execFileSync('git', ['init', '-q', '--bare', '-b', 'main', gitDir(name)], { env });
    git(name, 'config', 'receive.fsckObjects', 'true');
  }
  const notFound: Reply = [404, { message: 'Not Found' }];

  function rest({ method, headers }: IncomingMessage, path: string, body: Buffer): Reply {
    const given = headers.authorization?.replace('Bearer ', '');
    if (!headers['user-agent'])
      return [403, { message: 'Please make sure your request has a User-Agent header' }];
    if (given !== token && given !== weakToken) return [401, { message: 'Bad credentials' }];
    if (path === '/user')
      return [200, { login: 'Odo' }, { 'X-OAuth-Scopes': given === token ? 'gist, repo' : '' }];
    const sent = body.length > 0 ? JSON.parse(body.toString()) : {};
    const repository = (name: string) => ({ name, clone_url: `${service.origin}/git/${name}.git` });
    if (path === '/user/repos') {
      if (existsSync(gitDir(sent.name)))
        return [
          422,
          {
            message: 'Repository creation failed.',
            errors: [{ message: 'name already exists on this account' }],
          },
        ];
      create(sent.name);
      return [201, repository(sent.name)];
    }
    const [, name = '', part] = /^\/repos\/Odo\/([^/]+)(.*)/.exec(path) ?? [];
    if (!existsSync(gitDir(name))) return notFound;
    if (method === 'PATCH') git(name, 'symbolic-ref', 'HEAD', `refs/heads/${sent.default_branch}`);
    if (part === '') return [200, repository(name)];
    if (part === '/git/ref/heads/gh-pages') return [200, { object: { sha: head(name) } }];
    if (method === 'POST' && part === '/pages') {
      if (pages.has(name)) return [409, { message: 'GitHub Pages is already enabled.' }];
      if (!head(name, sent.source.branch))
        return [
          422,
          { message: `The ${sent.source.branch} branch must exist before GitHub Pages can be built.` },
        ];
      pages.set(name, { source: sent.source, looks: 0 });
    }
    const site = pages.get(name);
    if (!site) return notFound;
    if (part === '/pages')
      return [
        method === 'POST' ? 201 : 200,
        { html_url: siteUrl(name), build_type: 'legacy', source: site.source },
      ];
    if (part === '/pages/builds') {
      site.fails = false;
      return [201, { status: 'queued' }];
    }
    const status = site.fails ? 'errored' : site.live === head(name) ? 'built' : 'building';
    return [
      200,
      { status, commit: head(name), error: { message: site.fails ? 'Page build failed.' : null } },
    ];
  }

  function gitOverHttp({ method, headers }: IncomingMessage, url: URL, input: Buffer): Reply {
    if (
      !Buffer.from(headers.authorization?.slice(6) ?? '', 'base64')
        .toString()
        .endsWith(`:${token}`)
    )
      return [401];
    const { stdout } = spawnSync('git', ['http-backend'], {
      input,
      maxBuffer: 2 ** 28,
      env: {
        ...env,
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: headers['git-protocol'] as string,
        REMOTE_USER: 'Odo',
        REQUEST_METHOD: method,
        PATH_INFO: url.pathname.slice('/git'.length),
        QUERY_STRING: url.search.slice(1),
        CONTENT_TYPE: headers['content-type'],
      },
    });
    const end = stdout.indexOf('\r\n\r\n');
    const lines = stdout.subarray(0, end).toString().split('\r\n');
    const { Status = '200', ...rest } = Object.fromEntries(lines.map((line) => line.split(': ')));
    return [parseInt(Status), stdout.subarray(end + 4), rest];
  }

  const cache = new Map<string, Reply>();
  function visit(url: URL): Reply {
    const [, name, path] = /^\/sites\/([^/]+)\/(.*)/.exec(decodeURI(url.pathname))!;
    const site = pages.get(name);
    if (site && !site.fails && site.live !== head(name) && ++site.looks % 2 === 0) site.live = head(name);
    const file =
      site?.live && git(name, 'cat-file', 'blob', `${site.live}:${path.replace(/(^|\/)$/, '$1index.html')}`);
    if (!cache.has(url.href))
      cache.set(
        url.href,
        file && file.status === 0 ? [200, file.stdout, { 'Cache-Control': 'max-age=600' }] : [404],
      );
    return cache.get(url.href)!;
  }

  const service = await startStandIn((request, url, body) => {
    if (url.pathname.startsWith('/git/')) return gitOverHttp(request, url, body);
    return url.pathname.startsWith('/sites/') ? visit(url) : rest(request, url.pathname, body);
  });
  const siteUrl = (name: string): string => `${service.origin}/sites/${name}/`;
  return {
    ...service,
    pages,
    head,
    siteUrl,
    git: (name: string, ...args: string[]) => git(name, ...args).stdout.toString(),
    /** Commits these files to a branch, as the user might have. */
    seed(name: string, branch: string, files: Record<string, string>) {
      if (!existsSync(gitDir(name))) create(name);
      const work = tempFolder();
      writeFiles(work, files);
      git(name, '--work-tree', work, 'add', '-A');
      const tree = git(name, 'write-tree').stdout.toString().trim();
      const identity = ['-c', 'user.name=Odo', '-c', 'user.email=odo@example.org'];
      const commit = git(name, ...identity, 'commit-tree', '-m', 'Mine', tree)
        .stdout.toString()
        .trim();
      git(name, 'update-ref', `refs/heads/${branch}`, commit);
      git(name, 'symbolic-ref', 'HEAD', `refs/heads/${branch}`);
    },
  };
}
