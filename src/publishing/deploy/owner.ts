import { unescape } from 'html-escaper';
import { kindOfFolder } from '../../base/kinds.ts';
import { fileNameOf } from '../../base/address.ts';
import { sha256 } from '../../build/catalogue.ts';
import { keyFileName, readKeys } from '../../build/seal/keys.ts';
import { marksOf } from '../../build/seal/marks.ts';
import { campaignOf, type Edition } from '../../edition/index.ts';
import { RemediableRefusal } from '../remedy.ts';
import type { Deployed } from './deployed.ts';
import { runGit } from './git.ts';

/** An id that every full clone of the campaign's repository agrees on, even if `deploy.json` was never committed. */
export async function idFromHistory(root: string): Promise<string | undefined> {
  const place = await runGit(['-C', root, 'rev-parse', '--is-shallow-repository', '--show-prefix']).catch(
    () => undefined,
  );
  // Git need not be installed.
  if (!place) return undefined;
  const first = await runGit(['-C', root, 'rev-list', '--first-parent', '--max-parents=0', 'HEAD', '--']);
  if (!first.ok || !place.output.startsWith('false')) return undefined;
  return sha256(first.output + place.output).slice(0, 32);
}

interface Claim {
  edition: Edition;
  /** The id in the campaign's record, and the one that its history gives. */
  recorded?: string;
  derived?: string;
}

/**
 * Refuses a deployed site that is another campaign's. Two different ids settle that. Otherwise two of three must
 * agree: the id, the title and a page. The id alone won't do, as a folder copied to start a new campaign has it too.
 */
export async function refuseAnothers(site: Deployed, claim: Claim, target: string): Promise<void> {
  if (!site.catalogue) return;
  const { id, title, marks } = site.catalogue;
  const { edition, recorded, derived } = claim;
  const secret = marks && readKeys(campaignOf(edition).root)?.secret;
  const sealed = secret ? marksOf(edition, secret) : undefined;
  const sameId = id !== undefined && id === (recorded ?? derived);
  const otherId = id !== undefined && recorded !== undefined && !sameId;
  const sameTitle = title === (marks ? sealed?.title : edition.config.title);
  const isAlike = async (): Promise<boolean> =>
    marks
      ? marks.length === 0 || marks.some((mark) => sealed?.marks.includes(mark))
      : sharesAPage(site, edition);
  if (!otherId && ((sameId && sameTitle) || ((sameId || sameTitle) && (await isAlike())))) return;
  const held = marks
    ? `a private site that looks like another campaign's, or was sealed with another ${keyFileName}`
    : `the site of "${title}", which looks like another campaign's`;
  throw new RemediableRefusal(
    'replace',
    `${target} holds ${held}. Nothing was changed.\n` + '  To keep that site, choose another repository.',
  );
}

/** Whether some issue, rule or lore page has the same address and title in both. A site with none has none to lose. */
async function sharesAPage({ paths, read }: Deployed, { pages }: Edition): Promise<boolean> {
  for (const { address, title } of pages) {
    const heading = /<h1[^>]*>([^]*?)<\/h1>/.exec((await read(fileNameOf(address))) ?? '')?.[1] ?? '';
    if (unescape(heading.replace(/<[^>]*>/g, '')).includes(title)) return true;
  }
  return ![...paths].some((path) => kindOfFolder(/^([^/]+)\/.+\/index\.html$/.exec(path)?.[1] ?? ''));
}
