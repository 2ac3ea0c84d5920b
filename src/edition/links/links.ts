import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { addressOf } from '../../base/address.ts';
import { kindOfFolder } from '../../base/kinds.ts';
import * as routes from '../../base/routes.ts';
import type { Wikilink } from '../../campaign/dialect/nodes.ts';
import { loreKinds } from '../../campaign/lore-kinds.ts';
import { pageExtension } from '../../campaign/page-name.ts';
import { isBlockName } from './anchors.ts';
import { attachmentFinder } from './attachments.ts';
import { entryAddress, type EditionContext, type Entry } from '../entry.ts';
import type { Address } from '../model.ts';
import type { Names } from './names.ts';
import { pageTargets, type Target } from './page-targets.ts';
import { unreadTargets } from './unread-notes.ts';
import type { Standing } from '../pages/standing.ts';

export interface Links {
  ofWikilink(link: Pick<Wikilink, 'name' | 'heading' | 'embed' | 'words'>, from: Entry): Target;
  /** An ordinary link's or picture's address. */
  ofUrl(url: string, from: Entry): Target;
  /** The words that a wikilink shows. They say no more of a withheld page than the name that was typed. */
  label(link: Wikilink, from: Entry): string;
}

const schemes = ['http', 'https', 'mailto', 'tel', 'sms', 'ftp', 'gopher', 'news', 'irc', 'xmpp'];
const hasExtension = /\.[a-z][a-z\d]{1,9}$/i;

/** Finds where links lead. `isSiteAddress` knows the pages that the site makes itself, such as indexes. */
export function linkResolver(
  context: EditionContext,
  names: Names,
  standing: Standing,
  isSiteAddress: (address: Address) => boolean,
): Links {
  const pages = pageTargets(context, names, standing);
  const findFile = attachmentFinder(context.campaign);

  const ofUnread = unreadTargets(context.campaign.unread);

  const ofFile = (name: string, from: Entry): Target => {
    const found = findFile(name, from.source.file);
    if ('file' in found) return { kind: 'file', ...found };
    return 'address' in found ? { kind: 'address', url: found.address } : { kind: 'broken', ...found };
  };

  const ofSourceFile = (path: string, heading: string | undefined, from: Entry): Target => {
    const source = [posix.dirname(from.source.file), 'content', '.']
      .flatMap((folder) =>
        [path, path.replace(/\.md$/i, '.mdx'), path.replace(/x$/i, '')].map((each) =>
          posix.join(folder, each),
        ),
      )
      .map(names.atFile)
      .find(Boolean);
    if (!source) return pages.byName(path.replace(/^(\.{0,2}\/)+/, ''), heading);
    if (!standing.originalOf.has(source)) return pages.toPage(source, heading);
    const revision = context.entries.get(source);
    return revision ? pages.toEntry(revision, heading) : { kind: 'withheld' };
  };

  const ofAddress = (address: Address, query: string, heading: string): Target | undefined => {
    const [, folder = '', id = '', rest] = /^\/([^/]+)\/([^/]+)\/(.*)$/.exec(address) ?? [];
    const kind = kindOfFolder(folder);
    const found = kind && names.find(id, kind);
    if (found && 'source' in found) {
      const page = context.entries.get(found.source)?.page;
      if (!page || !rest) return pages.toPage(found.source, heading);
    }
    if (isSiteAddress(address)) return { kind: 'address', url: address + query + (heading && `#${heading}`) };
    const atTop = /^\/[^/]+\/$/.test(address) && names.find(address.slice(1, -1), 'page');
    if (atTop && 'source' in atTop) return pages.toPage(atTop.source, heading);
    // A kind has no list while all its pages are withheld.
    const isList = loreKinds(context.campaign.config).some(
      (each) => addressOf(routes.kindList, each) === address,
    );
    return isList ? { kind: 'withheld' } : undefined;
  };

  const ofUrl = (url: string, from: Entry): Target => {
    const scheme = /^([a-z][a-z\d+.-]*):/i.exec(url.replace(/[\p{Cc}\s]/gu, ''))?.[1]?.toLowerCase();
    if (scheme && schemes.includes(scheme)) return { kind: 'address', url };
    if (scheme) {
      const fix = 'Link to a web address, or put the file beside this page and give its name.';
      return { kind: 'broken', message: `A link can't start with "${scheme}:".`, fix };
    }
    if (/^(\/\/|www\.)/i.test(url)) return { kind: 'address', url: `https://${url.replace(/^\/\//, '')}` };

    const oddlyNamed = /[?#]/.test(url) && hasExtension.test(url) && ofFile(unescape(url), from);
    if (oddlyNamed && oddlyNamed.kind !== 'broken') return oddlyNamed;

    const [, typed = '', query = '', anchor = ''] = /^([^?#]*)(\?[^#]*)?(?:#(.*))?$/s.exec(url) ?? [];
    const [path, heading] = [unescape(typed).normalize('NFC'), unescape(anchor)];
    if (!path) return pages.toEntry(from, heading);
    const orUnread = (target: Target): Target =>
      (target.kind === 'broken' && ofUnread({ name: path, words: url, embed: false })) || target;
    if (pageExtension.test(path)) return orUnread(ofSourceFile(path.replaceAll('\\', '/'), heading, from));

    const file = ofFile(path, from);
    if (file.kind !== 'broken') return file;
    for (const base of [entryAddress(from), posix.dirname(from.page.address), '/']) {
      const address = posix.resolve(base, path);
      const target = ofAddress(
        hasExtension.test(path) || address === '/' ? address : `${address}/`,
        query,
        heading,
      );
      if (target) return target;
    }
    const named = pages.byName(path.replace(/^(\.{0,2}\/)+|\/$/g, ''), heading);
    return orUnread(named.kind === 'broken' && hasExtension.test(path) ? file : named);
  };

  const ofName: Links['ofWikilink'] = ({ name, heading, embed }, from) => {
    if (!name) return pages.toEntry(from, heading);
    const isPath = /^(?:\.{0,2}|content)\//.test(name);
    const toPage = (): Target =>
      isPath
        ? ofSourceFile(`${name.replace(pageExtension, '')}.md`, heading, from)
        : pages.byName(name, heading);
    // Where a block has gone or is hidden, a link still has its page to lead to.
    if (!embed && isBlockName(heading) && toPage().kind !== 'page') heading = undefined;
    if (!hasExtension.test(name) || pageExtension.test(name)) return toPage();
    const file = ofFile(name, from);
    const named = file.kind === 'broken' ? toPage() : file;
    return named.kind === 'broken' ? file : named;
  };

  const ofWikilink: Links['ofWikilink'] = (link, from) => {
    const target = ofName(link, from);
    const isMissing =
      target.kind === 'broken' && ofName({ name: link.name, embed: false }, from).kind === 'broken';
    return (isMissing && ofUnread(link)) || target;
  };

  const label: Links['label'] = (link, from) => {
    if (link.words) return link.words;
    const target = ofWikilink(link, from);
    if (target.kind === 'withheld') {
      // A folder's name may tell more than the page's.
      const last = posix.basename(link.name).replace(pageExtension, '');
      const found = names.find(link.name);
      return 'source' in found && found.source.fields.title === link.name ? link.name : last;
    }
    if (target.kind !== 'page') return link.name;
    const { id, title } = target.entry.page;
    const isId =
      link.name.includes('/') || (link.name === id && id.includes('-') && title.toLowerCase() !== id);
    const name = isId && link.name !== title ? title : link.name;
    return isBlockName(link.heading) ? name || title : [name, link.heading].filter(Boolean).join(' › ');
  };
  return { ofWikilink, ofUrl, label };
}
