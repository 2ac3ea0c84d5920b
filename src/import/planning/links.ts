import { unescape } from 'node:querystring';
import type { Link, Parents, PhrasingContent } from 'mdast';
import type { Wikilink } from '../../campaign/dialect/nodes.ts';
import { obtain, once } from '../../base/lazy.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import type { NewPage } from '../manuscript.ts';
import { ourComment, paragraph, secret, text } from '../nodes.ts';
import { clip, emailAddress } from '../patterns.ts';
import { isOnlyWords, lineOf, rewrite } from '../tree.ts';
import type { Target, Targets } from './targets.ts';

export const webAddress = /^(?:(?:https?|ftp|gopher):)?\/\/[^\s/]/i;

/** A function that points a page's links at the pages that their files became. A link to nothing leaves its words. */
export function linkWriter(targets: Targets): (page: NewPage) => void {
  const embeds = new Map<NewPage | undefined, Set<NewPage>>();
  const embedsItself = (page: NewPage, inner: NewPage | undefined): boolean => {
    const reached = new Set([inner]);
    for (const each of reached)
      for (const next of [...(embeds.get(each) ?? []), ...(each?.rules ?? [])]) reached.add(next);
    return reached.has(page);
  };

  return (page) => {
    const { source, doubts } = page.manuscript;
    const own = once(() => targets.byPath(source.name.split('/').at(-1) ?? '', source.name));

    const linkTo = (found: Target, name: string, fragment: string | undefined, words?: string): Wikilink => {
      const { target, heading } = partOf(found, fragment, targets);
      const written = heading && target.page === page ? '' : targets.nameFor(target, name);
      const label = words ?? (written === name ? undefined : name || undefined);
      return {
        type: 'wikilink',
        name: written,
        heading,
        words: label === written && !heading ? undefined : label,
        embed: false,
      };
    };

    const fromWikilink = (link: Wikilink, parent: Parents): PhrasingContent[] => {
      const target = link.name ? targets.byName(link.name, source.name) : own();
      const name = link.name.split('/').at(-1)?.replace(/\.md$/i, '') ?? '';
      const words = link.words ?? (name ? undefined : link.heading);
      if (!target && link.embed) {
        doubts.push({ message: `There is no note "${clip(name)}" to embed.`, near: `%% ![[${link.name}` });
        return [ourComment(`![[${link.name}]]`)];
      }
      if (!target) return [text(words ?? name)];
      const made = linkTo(target, name, link.heading, words);
      if (!link.embed) return [made];
      if (target.withheld === 'secret' || (target.withheld && !page.fields.draft)) {
        return [
          secret(
            [{ ...made, words: undefined, embed: !link.heading && !embedsItself(page, target.page) }],
            false,
          ),
        ];
      }
      const isWhole = !link.heading || nameOf(link.heading) === nameOf(target.names[0] ?? '');
      if ((!isWhole && !made.heading) || parent.type !== 'paragraph' || embedsItself(page, target.page)) {
        doubts.push({
          message: `The embed of "${clip(name)}" can't be shown here, so it is a link.`,
          near: `[[${made.name}`,
        });
        return [made];
      }
      if (target.page) obtain(embeds, page, () => new Set()).add(target.page);
      return [{ ...made, words: undefined, embed: true }];
    };

    const fromLink = (link: Link): PhrasingContent[] => {
      const words = lineOf(link);
      const address = /^mailto:/i.test(link.url) && unescape(link.url).match(emailAddress)?.[0];
      if (address) return words.includes(address) ? link.children : [...link.children, text(` (${address})`)];
      const inNotion = targets.byNotionId(link.url);
      if ((webAddress.test(link.url) && !inNotion) || link.data?.isAttachment) return [link];
      const [path = '', fragment] = link.url
        .replace(/\?[^#]*/, '')
        .split('#')
        .map((part) => unescape(part));
      const find = source.format === 'markdown' ? targets.byName : targets.byPath;
      const target = /^[a-z][\w+.-]*:/i.test(path) ? inNotion : path ? find(path, source.name) : own();
      if (!target || !words || /[[\]|<]|%%/.test(words) || !isOnlyWords(paragraph(link.children)))
        return link.children;
      const made = linkTo(target, words, fragment, words);
      return made.heading || partOf(target, fragment, targets).target.page !== page ? [made] : link.children;
    };

    rewrite(page.tree, (node, parent) => {
      if (node.type === 'wikilink') return fromWikilink(node, parent);
      return node.type === 'link' ? fromLink(node) : undefined;
    });
  };
}

/** The heading or block that a link's `#part` names, which may now be in one of an issue's rules, or be a rule's title. */
function partOf(
  target: Target,
  fragment: string | undefined,
  targets: Targets,
): { target: Target; heading?: string } {
  if (!fragment) return { target };
  if (fragment.startsWith('^')) {
    const name = fragment.toLowerCase();
    const holder = [target, ...targets.sectionsOf(target).values()].find((each) => each.blocks().has(name));
    return holder ? { target: holder, heading: name } : { target };
  }
  const wanted = [nameOf(fragment), nameOf(target.page?.manuscript.anchors.get(fragment) ?? '')];
  const sections = targets.sectionsOf(target);
  const rules = (target.page?.rules ?? []).flatMap(
    ({ fields }) => sections.get(nameOf(fields.title ?? '')) ?? [],
  );
  const titled = wanted.map((name) => sections.get(name)).find(Boolean);
  if (titled && !wanted.some((name) => target.headings().has(name))) return { target: titled };
  for (const each of [target, ...rules]) {
    const key = wanted.find((name) => each.headings().has(name));
    const heading = key && each.headings().get(key);
    if (heading) return { target: each, heading: /[[\]|#^<%{\\]/.test(heading) ? key : heading };
  }
  return { target };
}
