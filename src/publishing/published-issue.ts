import { Refusal } from '../base/problems.ts';
import { loadEdition, readCampaign, type Campaign } from '../edition/index.ts';
import type { Outgoing } from './sent-log.ts';

/** An issue as each edition has it. */
export interface Copies {
  /** Missing if the issue is only for some readers. */
  everyone?: Outgoing;
  /** All of the campaign's readers, with nothing for one whom it isn't for. */
  readers: Map<string, Outgoing | undefined>;
  /** One of them, for what is the same in all, such as its id. */
  any: Outgoing;
}

/** Looks in published editions alone, so that nothing withheld can be sent. */
export async function copiesOf(root: string, campaign: Campaign, id?: string): Promise<Copies | undefined> {
  const copyFor = async (reader?: string): Promise<Outgoing | undefined> => {
    const edition = await loadEdition(campaign, reader === undefined ? 'players' : { reader });
    const issue = edition.issues.find((each) => each.id === id);
    return issue && { root, edition, issue };
  };
  const everyone = await copyFor();
  const readers: Copies['readers'] = new Map();
  for (const reader of campaign.config.readers) readers.set(reader, await copyFor(reader));
  const any = everyone ?? [...readers.values()].find(Boolean);
  return any && { everyone, readers, any };
}

export async function publishedIssue(root: string, id: string): Promise<Copies> {
  const campaign = readCampaign(root);
  const wanted = id
    .normalize()
    .toLowerCase()
    .replace(/^issues\//, '');
  const copies = await copiesOf(root, campaign, wanted);
  if (copies) return copies;
  const { latest } = await loadEdition(campaign);
  throw new Refusal(
    `No published issue has the id "${id}".${latest ? ` The latest is "${latest.id}".` : ''}\nA draft, a secret issue or one dated in the future can't be sent.`,
  );
}

/** The copy for whatever anyone may read, such as a post. */
export function everyonesCopy({ everyone, readers, any }: Copies): Outgoing {
  if (everyone) return everyone;
  const names = [...readers].flatMap(([name, copy]) => (copy ? name : []));
  throw new Refusal(
    `The issue "${any.issue.id}" is only for ${names.join(', ')}, so it can't go to everyone.`,
  );
}
