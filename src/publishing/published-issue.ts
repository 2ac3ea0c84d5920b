import { Refusal } from '../base/problems.ts';
import { loadEdition } from '../edition/index.ts';
import type { Outgoing } from './sent-log.ts';

/** Looks in the players' edition alone, so that nothing withheld can be sent. */
export async function publishedIssue(root: string, id: string): Promise<Outgoing> {
  const edition = await loadEdition(root);
  const wanted = id
    .normalize()
    .toLowerCase()
    .replace(/^issues\//, '');
  const issue = edition.issues.find((each) => each.id === wanted);
  if (issue) return { root, edition, issue };
  const latest = edition.latest ? ` The latest is "${edition.latest.id}".` : '';
  throw new Refusal(
    `No published issue has the id "${id}".${latest}\nA draft, a secret issue or one dated in the future can't be sent.`,
  );
}
