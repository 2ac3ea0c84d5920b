import type { Address } from '../edition/model.ts';

const attributes = `[^'">]*(?:(?:"[^"]*"|'[^']*')[^'">]*)*`;

/**
 * In turn: a plain link, which most tags with an address are; a comment, script or style, whole; and any other tag
 * that has attributes. Text holds no bare `<`.
 */
const markup = new RegExp(
  [
    `<a href="(/(?![/\\\\])[^"]*"(?: data-preview="")?>)`,
    '<!--.*?-->',
    `(<(script|style)(?=[\\s>])${attributes}>)([^<]*(?:<(?!/\\3>)[^<]*)*)`,
    `<[a-z][^\\s>]*\\s${attributes}>`,
  ].join('|'),
  'gs',
);

const attribute = /(\s([^\s="']+)=")([^"]*)"/g;

// Each of these finds the slash that starts an address, with what leads up to it.
const alone = /^()\/(?![/\\])/;
const inList = /(^|,\s*)\/(?!\/)/g;
const inCss = /(url\((?:["']|&quot;|&#34;|&#x22;)?)\/(?!\/)/g;
const inRefresh = /^(\d+;\s*url=)\/(?!\/)/;

const addressesIn = new Map([
  ['href', alone],
  ['src', alone],
  ['action', alone],
  ['poster', alone],
  ['component-url', alone],
  ['renderer-url', alone],
  ['srcset', inList],
  ['imagesrcset', inList],
  ['style', inCss],
]);

/**
 * Makes a page's root-absolute addresses relative to its own, so that the site works in any folder. It leaves
 * alone text, scripts, and the rest of each address, however that is encoded.
 */
export function relativeHtml(html: string, address: Address): string {
  const way = wayToRoot(address);
  const root = `$1${way}`;
  const inTag = (tag: string): string => {
    if (!tag.includes('/')) return tag;
    return tag.replace(attribute, (all, opening: string, name: string, value: string) => {
      const isRefresh = name === 'content' && tag.includes(' http-equiv="refresh"');
      const start = isRefresh ? inRefresh : addressesIn.get(name);
      return start ? `${opening}${value.replace(start, root)}"` : all;
    });
  };
  return html.replace(markup, (all, link?: string, opening?: string, name?: string, inside: string = '') => {
    if (link) return `<a href="${way}${link.slice(1)}`;
    if (opening) return inTag(opening) + (name === 'style' ? relativeCss(inside, address) : inside);
    return all.startsWith('<!--') ? all : inTag(all);
  });
}

export function relativeCss(css: string, address: Address): string {
  return css.replace(inCss, `$1${wayToRoot(address)}`);
}

function wayToRoot(address: Address): string {
  return '../'.repeat(address.split('/').length - 2) || './';
}
