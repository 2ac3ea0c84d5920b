import { lookup } from 'mrmime';
import { type Announcement, announcement } from '../../formats/announcement.ts';
import { cardFiles } from '../../formats/cards/index.ts';
import { issueEmail } from '../../formats/email/index.ts';
import type { Copies } from '../published-issue.ts';
import type { Outgoing } from '../sent-log.ts';

/** The e-mail and the post, with their pictures inside them, since those aren't online yet. */
export interface Previews {
  /** Everyone's, and that of each reader for whom it differs. */
  emails: { whose: string; subject: string; html: string }[];
  post?: Omit<Announcement, 'picture'> & { picture?: string };
}

function dataUrl(name: string, content: Uint8Array | string): string {
  return `data:${lookup(name)};base64,${Buffer.from(content).toString('base64')}`;
}

async function emailOf(
  { root, edition, issue }: Outgoing,
  whose: string,
): Promise<Previews['emails'][number]> {
  const { subject, html, attachments } = await issueEmail(issue, edition, root);
  const pictures = new Map(
    attachments.map(({ cid, filename, content }) => [cid, dataUrl(filename, content)]),
  );
  return {
    whose,
    subject,
    html: html.replace(/(?<= src=")cid:([^"]+)/g, (all, cid: string) => pictures.get(cid) ?? all),
  };
}

async function postOf({ edition, issue }: Outgoing): Promise<Previews['post']> {
  const post = announcement(issue, edition);
  const file = [...edition.assets.flatMap(({ asset }) => asset.files), ...cardFiles(edition)].find(
    ({ address }) => address === post.picture?.address,
  );
  return { ...post, picture: file && dataUrl(file.address, await file.content()) };
}

export async function previews({ everyone, readers }: Copies): Promise<Previews> {
  const emails = everyone ? [await emailOf(everyone, 'Everyone')] : [];
  for (const [name, copy] of readers) {
    const email = copy && (await emailOf(copy, name));
    if (email && !(everyone && email.html === emails[0]!.html)) emails.push(email);
  }
  return { emails, post: everyone && (await postOf(everyone)) };
}
