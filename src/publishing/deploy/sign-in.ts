import { join } from 'node:path';
import { withScratch } from '../../build/scratch.ts';
import { runGit } from './git.ts';

/** The settings that say how to reach a host. Who commits is not among them. */
const signInKeys = '^(credential|http|url|ssh|protocol)\\.|^core\\.(sshcommand|askpass|gitproxy)$';

/** Each as its key, a line end and its value, in the order that git reads them. */
async function settingsIn(repository: string[]): Promise<string[]> {
  const { output } = await runGit([...repository, 'config', '-z', '--get-regexp', signInKeys]);
  return output.split('\0').filter(Boolean);
}

/** What `git push` would use in the campaign folder. `includeIf` needs a repository, so one is lent if there is none. */
async function campaignSettings(root: string, url: string): Promise<string[]> {
  if ((await runGit(['-C', root, 'rev-parse', '--git-dir'])).ok) return settingsIn(['-C', root]);
  return withScratch(root, async (folder) => {
    await runGit(['-C', folder, 'init', '--quiet', '--template=']);
    return settingsIn(['-C', folder, '-c', `remote.origin.url=${url}`]);
  });
}

/** Environment variables that make git, in a repository under `scratch`, sign in as it would in the campaign folder. */
export async function signInEnvironment(
  root: string,
  url: string,
  scratch: string,
): Promise<Record<string, string>> {
  const wanted = await campaignSettings(root, url);
  const present = await settingsIn([`--git-dir=${join(scratch, 'none')}`]);
  const firstNew = wanted.findIndex((setting, index) => setting !== present[index]);
  // A later setting overrides an earlier, so all that follow are given again. A header would then be sent twice.
  const added = (firstNew < 0 ? [] : wanted.slice(firstNew)).filter(
    (setting) => !(/^\S*\.extraheader\n/.test(setting) && present.includes(setting)),
  );
  const env: Record<string, string> = {};
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  for (const setting of added) {
    const [key = '', ...value] = setting.split('\n');
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value.length > 0 ? value.join('\n') : 'true';
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
}
