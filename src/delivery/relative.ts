import type { Address } from '../edition/model.ts';

const attributes = `(?:"[^"]*"|'[^']*'|[^'">])*`;

/** Comments, scripts and styles whole, and other tags that have attributes. Text holds no bare `<`. */
const markup = new RegExp(
  `<!--.*?-->|(<(script|style)\\b${attributes}>)(.*?</\\2>)|<[a-z][^\\s>]*\\s${attributes}>`,
  'gs',
);

const attribute = /(\s([^\s="']+)=")([^"]*)"/g;
const whole = /^\/(?![/\\])/;
const inCss = /(?<=url\((?:["']|&quot;|&#34;)?)\/(?!\/)/g;

/** For each attribute that holds addresses, the slashes that start them. */
const starts = new Map([
  ...['href', 'src', 'action', 'poster', 'component-url', 'renderer-url'].map(
    (name) => [name, whole] as const,
  ),
  ['srcset', /(?<=^|,\s*)\/(?!\/)/g],
  ['imagesrcset', /(?<=^|,\s*)\/(?!\/)/g],
  ['style', inCss],
]);

const inRefresh = /(?<=^\d+;\s*url=)\/(?!\/)/;

/**
 * Makes a page's root-absolute addresses relative to its own, so that the site works in any folder. It leaves
 * alone text, scripts, and the rest of each address, however that is encoded.
 */
export function relativeHtml(html: string, address: Address): string {
  const root = wayToRoot(address);
  const inTag = (tag: string): string => {
    if (!tag.includes('/')) return tag;
    return tag.replace(attribute, (all, opening: string, name: string, value: string) => {
      const start = name === 'content' && tag.includes('http-equiv="refresh"') ? inRefresh : starts.get(name);
      return start ? `${opening}${value.replace(start, root)}"` : all;
    });
  };
  return html.replace(markup, (all, opening?: string, name?: string, rest?: string) => {
    if (opening && rest) return inTag(opening) + (name === 'style' ? relativeCss(rest, address) : rest);
    return all.startsWith('<!--') ? all : inTag(all);
  });
}

export function relativeCss(css: string, address: Address): string {
  return css.replace(/url\((["']?)\/(?!\/)/g, `url($1${wayToRoot(address)}`);
}

function wayToRoot(address: Address): string {
  return '../'.repeat(address.split('/').length - 2) || './';
}
