import { join } from 'node:path';
import { z } from 'zod';
import { filesIn, realPath } from '../base/folders.ts';
import { rename } from '../base/rename.ts';
import { newId, readRecord, updateRecord } from './deploy/record.ts';
import { configFolder, placeKey, readPrivateFile, writePrivateFile } from './private-file.ts';

const accountsSchema = z.looseObject({
  /** The campaign folder that these were set up in. */
  folder: z.string(),
  github: z
    .object({ token: z.string(), owner: z.string(), repository: z.string(), remote: z.string() })
    .optional(),
  mail: z
    .object({
      host: z.string(),
      port: z.int(),
      user: z.string(),
      password: z.string(),
      from: z.object({ name: z.string(), address: z.string() }),
      players: z.array(z.object({ name: z.string(), address: z.string() })),
    })
    .optional(),
  discord: z.object({ webhook: z.string(), name: z.string() }).optional(),
});

export const services = ['github', 'mail', 'discord'] as const;
export type Service = (typeof services)[number];

/** One campaign's tokens, passwords and players' addresses. They are kept in the user's config folder alone. */
export type Accounts = Pick<z.output<typeof accountsSchema>, Service>;
export type Account<Name extends Service> = NonNullable<Accounts[Name]>;

function accountsFolder(): string {
  return join(configFolder(), 'accounts');
}

function fileOf(key: string, root: string): string {
  return join(accountsFolder(), `${key}-${placeKey(root)}.json`);
}

/**
 * A campaign folder that was moved keeps its accounts. A copy gets none while the original is still there, so that a
 * new campaign never writes to the old one's players.
 */
export function readAccounts(root: string): Accounts {
  const key = readRecord(root).accounts;
  if (!key) return {};
  const own = readPrivateFile(fileOf(key, root), accountsSchema);
  if (own) return own;
  for (const name of filesIn(accountsFolder()).filter((name) => name.startsWith(key))) {
    const moved = readPrivateFile(join(accountsFolder(), name), accountsSchema);
    if (!moved || readRecord(moved.folder).accounts === key) continue;
    rename(join(accountsFolder(), name), fileOf(key, root));
    writePrivateFile(fileOf(key, root), { ...moved, folder: realPath(root) });
    return moved;
  }
  return {};
}

/** Sets the given services, and keeps the rest. `undefined` forgets one. */
export function updateAccounts(root: string, changes: Accounts): void {
  const before = readAccounts(root);
  const key = readRecord(root).accounts ?? newId();
  writePrivateFile(fileOf(key, root), { ...before, ...changes, folder: realPath(root) });
  updateRecord(root, { accounts: key });
}

/** The site stays online, but later ones no longer go there. */
export function forgetAccount(root: string, service: Service): void {
  const account = readAccounts(root)[service];
  if (!account) return;
  if ('remote' in account && readRecord(root).remote === account.remote)
    updateRecord(root, { remote: undefined, branch: undefined });
  updateAccounts(root, { [service]: undefined });
}

/** What may be shown of a campaign's set-up. It has no token, password or webhook address. */
export interface SetUp {
  /** Where the site goes: GitHub's `owner/repository`, or any remote that git reaches. */
  host?: string;
  github?: { owner: string; repository: string };
  mail?: { host: string; port: number; user: string; from: string; players: string[] };
  discord?: { name: string };
}

export function describeSetUp(root: string): SetUp {
  const { github, mail, discord } = readAccounts(root);
  const { remote } = readRecord(root);
  const written = ({ name, address }: Account<'mail'>['from']): string =>
    name ? `"${name.replace(/["\\]/g, '\\$&')}" <${address}>` : address;
  return {
    host: github && github.remote === remote ? `${github.owner}/${github.repository} on GitHub` : remote,
    github: github && { owner: github.owner, repository: github.repository },
    mail: mail && {
      host: mail.host,
      port: mail.port,
      user: mail.user,
      from: written(mail.from),
      players: mail.players.map(written),
    },
    discord: discord && { name: discord.name },
  };
}
