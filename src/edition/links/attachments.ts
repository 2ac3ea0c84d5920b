import { posix } from 'node:path';
import { foldFile, listFiles } from '../../campaign/files.ts';
import type { Campaign } from '../../campaign/page.ts';
import { didYouMean, type Fault } from '../../base/problems.ts';
import { once } from '../../base/lazy.ts';
import type { Address } from '../model.ts';

/** A file under `content/`, a file of `public/` by its address, or why the name gives neither. */
type FoundFile = { file: string } | { address: Address } | Fault;

/** A copy or backup of a page or of the settings would hold its secrets. */
const sourceLike = /\.(mdx?|markdown)(\.|$)|(^|\/)campaign\.ya?ml/i;

/** Finds a file from the page that names it: beside the page, from the top of the campaign, or by its name alone. */
export function attachmentFinder({ root, attachments }: Campaign): (name: string, from: string) => FoundFile {
  const usable = attachments.filter((file) => !sourceLike.test(file));
  const exact = new Set(usable);
  const byPath = new Map(usable.map((file) => [foldFile(file), file]));
  const byName = Map.groupBy(usable, (file) => foldFile(posix.basename(file)));
  const published = once(
    () => new Map(listFiles(root, 'public').files.map((file) => [foldFile(file), file])),
  );

  return (typed, from) => {
    const name = typed.replaceAll('\\', '/');
    const beside = name.startsWith('/') ? [] : [posix.join(posix.dirname(from), name)];
    const paths = [...beside, posix.join('content', name), posix.join('.', name), posix.join('public', name)];
    for (const path of paths) {
      const file = exact.has(path) ? path : byPath.get(foldFile(path));
      if (file) return { file };
      const open =
        published().get(foldFile(path)) ?? published().get(foldFile(posix.join(path, 'index.html')));
      if (open) return { address: open.slice('public'.length) };
    }
    if (sourceLike.test(name)) {
      return {
        message: `"${typed}" may hold secrets, so it can't be a download.`,
        fix: 'Take out the link.',
      };
    }
    if (name.split('/').includes('..') && !beside[0]?.startsWith('content/')) {
      return { message: `"${typed}" is outside the content folder.`, fix: 'Put a copy of it in there.' };
    }
    const alike = (byName.get(foldFile(posix.basename(name))) ?? []).filter((file) =>
      foldFile(file).endsWith(`/${foldFile(name)}`),
    );
    if (alike.length === 1) return { file: alike[0]! };
    if (alike.length > 1)
      return { message: `"${typed}" could mean ${alike.join(' or ')}.`, fix: 'Give its folder too.' };
    const nearby = usable.slice(0, 2000).map((file) => posix.relative(`/${posix.dirname(from)}`, `/${file}`));
    const elsewhere = nearby.find(
      (file) => foldFile(posix.basename(file)) === foldFile(posix.basename(name)),
    );
    const fix = didYouMean(
      elsewhere ?? name,
      nearby,
      /^[\w.-]+\.(com|org|net|io|gg)(\/|$)/i.test(name)
        ? 'Start a web address with https://.'
        : 'Put the file beside this page.',
    );
    return { message: `There is no file "${typed}".`, fix };
  };
}
