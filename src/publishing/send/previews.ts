import { lookup } from 'mrmime';
import { type Announcement, announcement } from '../../formats/announcement.ts';
import { issueEmail } from '../../formats/email/index.ts';
import type { Outgoing } from '../sent-log.ts';

/** The e-mail and the post, with their pictures inside them, since those aren't online yet. */
export interface Previews {
  email: { subject: string; html: string };
  post: Omit<Announcement, 'picture'> & { picture?: string };
}

function dataUrl(name: string, content: Uint8Array | string): string {
  return `data:${lookup(name)};base64,${Buffer.from(content).toString('base64')}`;
}

export async function previews({ root, edition, issue }: Outgoing): Promise<Previews> {
  const { subject, html, attachments } = await issueEmail(issue, edition, root);
  const pictures = new Map(
    attachments.map(({ cid, filename, content }) => [cid, dataUrl(filename, content)]),
  );
  const post = announcement(issue, edition);
  const file = edition.assets
    .flatMap(({ asset }) => asset.files)
    .find(({ address }) => address === post.picture?.address);
  return {
    email: {
      subject,
      html: html.replace(/(?<= src=")cid:([^"]+)/g, (all, cid: string) => pictures.get(cid) ?? all),
    },
    post: { ...post, picture: file && dataUrl(file.address, await file.content()) },
  };
}
