import { Refusal } from '../../base/problems.ts';
import { type GitOptions, runGit, withoutCredentials } from './git.ts';

/** A branch on a git host, reached from an empty repository that has never held the campaign's source. */
export interface Remote {
  url: string;
  ref: string;
  /** Such as "gh-pages at origin". */
  name: string;
  git(args: string[], input?: GitOptions['input']): Promise<string>;
}

/** How the campaign's repository signs in, as on a CI service that keeps its token there. */
async function signInSettings(root: string): Promise<Record<string, string>> {
  const pattern = '^(credential\\.|http\\.|url\\.|core\\.sshcommand$)';
  const { output } = await runGit([
    '-C',
    root,
    'config',
    '--local',
    '--includes',
    '-z',
    '--get-regexp',
    pattern,
  ]);
  const env: Record<string, string> = {};
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  for (const setting of output.split('\0').filter(Boolean)) {
    const [key = '', ...value] = setting.split('\n');
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count}`] = value.length > 0 ? value.join('\n') : 'true';
    count += 1;
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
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
  const named = await runGit(['-C', root, 'remote', 'get-url', '--push', '--', given]);
  const name = `${branch} at ${withoutCredentials(given)}`;
  const env = await signInSettings(root);
  // A remote's own path is from the campaign folder, and one that was typed is from here.
  const [from, url] = named.ok ? [root, named.output.trim()] : ['.', given];

  async function git(args: string[], input?: GitOptions['input']): Promise<string> {
    const { ok, output, complaint } = await runGit(['-C', from, `--git-dir=${scratch}`, ...args], {
      input,
      env,
    });
    if (!ok) throw new Refusal(`Could not deploy to ${name}. Git said:\n${complaint}`);
    return output;
  }
  await git(['init', '--bare', '--quiet', '--template=']);
  return { url, ref, name, git };
}
