import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { type GitOptions, runGit, withoutCredentials } from './git.ts';
import { signInEnvironment } from './sign-in.ts';

/** How a repository names its objects. Git can't fetch or push between the two kinds. */
export type ObjectFormat = 'sha1' | 'sha256';

/** A branch on a git host, reached from an empty repository that has never held the campaign's source. */
export interface Remote {
  url: string;
  /** The address without its password or token, fit to be saved. */
  address: string;
  ref: string;
  /** Such as "gh-pages at origin". */
  name: string;
  git(format: ObjectFormat, args: string[], input?: GitOptions['input']): Promise<string>;
}

/** A path is made absolute. An SSH address keeps its user, and any other loses it, since that may be a token. */
function savedAddress(url: string, from: string): string {
  if (existsSync(resolve(from, url))) return resolve(from, url);
  if (/^(git\+)?ssh:/i.test(url)) return url.replace(/(?<=\/\/[^:/@]*):[^/]*(?=@)/, '');
  return withoutCredentials(url);
}

async function addressOfRemote(name: string, root: string): Promise<string | undefined> {
  const { ok, output } = await runGit(['-C', root, 'remote', 'get-url', '--push', '--', name]);
  return ok ? output.trim() : undefined;
}

/** The name of the campaign's remote at a saved address, since that may hold a token. Failing that, the address. */
export async function remoteAt(address: string, root: string): Promise<string> {
  for (const name of (await runGit(['-C', root, 'remote'])).output.split('\n').filter(Boolean)) {
    if (savedAddress((await addressOfRemote(name, root)) ?? '', root) === address) return name;
  }
  return address;
}

/** `given` is an address, a path, or the name of one of the campaign's remotes. */
export async function openRemote(
  given: string,
  branch: string,
  root: string,
  scratch: string,
): Promise<Remote> {
  const ref = `refs/heads/${branch}`;
  if (!(await runGit(['check-ref-format', ref])).ok) {
    throw new Refusal(`"${branch}" can't be the name of a branch. The usual one is gh-pages.`);
  }
  const named = await addressOfRemote(given, root);
  const name = `${branch} at ${withoutCredentials(given)}`;
  // A remote's own path is from the campaign folder, and one that was typed is from here.
  const [from, url] = named === undefined ? ['.', given] : [root, named];
  const env = await signInEnvironment(root, url, scratch);

  const git: Remote['git'] = async (format, args, input) => {
    const repository = join(scratch, `${format}.git`);
    if (!existsSync(repository))
      await runGit(['init', '--bare', '--quiet', '--template=', repository], {
        env: { GIT_DEFAULT_HASH: format },
      });
    const { ok, output, complaint } = await runGit(['-C', from, `--git-dir=${repository}`, ...args], {
      input,
      env,
    });
    if (!ok) throw new Refusal(`Could not deploy to ${name}. Git said:\n${complaint}`);
    return output;
  };
  return { url, address: savedAddress(url, from), ref, name, git };
}
