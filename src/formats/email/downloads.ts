import { posix } from 'node:path';
import { visit } from 'unist-util-visit';
import type { Issue } from '../../edition/index.ts';
import type { Asset } from '../../edition/media/asset.ts';

export interface Attachment {
  filename: string;
  content: Buffer;
  /** What the HTML calls it, if it is shown there. */
  cid?: string;
}

/** Mail grows by a third on its way, and most servers stop at 20 or 25 MB. */
const mostAttachedBytes = 12e6;

/** The handouts that an issue links to, for when no site can supply them, and the names of those with no room. */
export async function attachDownloads(issue: Issue): Promise<{ attached: Attachment[]; tooBig: string[] }> {
  const assets = new Set<Asset>();
  visit(issue.body.tree, 'link', ({ asset }) => void (asset && assets.add(asset)));

  const attached: Attachment[] = [];
  const tooBig: string[] = [];
  let room = mostAttachedBytes;
  for (const { name, size = 0, files } of assets) {
    if (size > room) {
      tooBig.push(name);
      continue;
    }
    for (const file of files) {
      const content = Buffer.from(await file.content());
      attached.push({ filename: posix.basename(file.address), content });
      room -= content.length;
    }
  }
  return { attached, tooBig };
}
