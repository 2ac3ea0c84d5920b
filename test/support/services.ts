import { tempFolder } from './campaign.ts';
import { questcrier } from './cli.ts';
import { startDiscord, webhook } from './discord.ts';
import { startGitHub, token } from './github.ts';
import { mailServer } from './mail-server.ts';

export const mailPassword = 'p@ss/word';

/** Stand-ins for all three services, and a user with a config folder of their own and no git. */
export async function startServices() {
  const [github, discord, mail] = await Promise.all([startGitHub(), startDiscord(), mailServer()]);
  const env = {
    PATH: tempFolder(),
    QUESTCRIER_CONFIG: tempFolder(),
    QUESTCRIER_GITHUB_API: github.origin,
    QUESTCRIER_DISCORD_API: `${discord.origin}/api`,
    DISCORD_WEBHOOK_URL: '',
    SMTP_URL: '',
  };
  const run = (root: string, line: string, input?: string) =>
    questcrier(line.split(' '), { cwd: root, env, input });
  const connect = {
    github: (root: string, name = 'gazette') => run(root, `connect github ${name}`, token),
    discord: (root: string) => run(root, 'connect discord', `${webhook}\n`),
    mail: (root: string, to = 'ann@example.org bo@example.org') =>
      run(
        root,
        `connect mail --from gm@example.org --server 127.0.0.1:${mail.port} --to ${to}`,
        mailPassword,
      ),
  };
  return { github, discord, mail, env, run, connect };
}
