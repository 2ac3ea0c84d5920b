import { posix } from 'node:path';
import { once } from '../../base/lazy.ts';
import type { Wikilink } from '../../campaign/dialect/nodes.ts';
import { foldFile } from '../../campaign/files.ts';
import { pageExtension } from '../../campaign/page-name.ts';
import { boardExtension } from '../../campaign/unread-files.ts';
import type { Target } from './page-targets.ts';

type Link = Pick<Wikilink, 'name' | 'words' | 'embed'>;

const bare = (path: string): string => foldFile(path).replace(pageExtension, '');

/**
 * What a link comes to if it names a file that is never published, not even by name. One with words of its own
 * prints those.
 */
export function unreadTargets(unread: string[]): (link: Link) => Target | undefined {
  const byName = once(() => Map.groupBy(unread, (file) => bare(posix.basename(file))));
  return ({ name, words, embed }) => {
    const path = `/${bare(name).replace(/^(\.{0,2}\/)+/, '')}`;
    const file = byName()
      .get(posix.basename(path))
      ?.find((each) => `/${bare(each)}`.endsWith(path));
    if (!file) return undefined;
    if (words && !embed) return { kind: 'withheld' };
    const toPublish = boardExtension.test(file)
      ? 'Export it as a picture'
      : 'Move it into a folder for pages';
    const orWords = embed ? '' : ` write the words to print, as in [[${name}|these words]],`;
    return {
      kind: 'broken',
      isFineInSecret: true,
      message: `This ${embed ? 'embeds' : 'would print the name of'} ${file}, which is never published.`,
      fix: `${toPublish},${orWords} or put <Secret> … </Secret> around this.`,
    };
  };
}
