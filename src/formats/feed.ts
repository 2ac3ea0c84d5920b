import { toHtml } from 'hast-util-to-html';
import { visit } from 'unist-util-visit';
import { x } from 'xastscript';
import * as routes from '../base/routes.ts';
import type { Edition, Issue } from '../edition/index.ts';
import { element } from '../edition/markup/index.ts';
import { absolute, isAddress } from './addresses.ts';
import { dateline, headline, publishedAt, squeeze } from './issue.ts';
import { portableHtml } from './portable-html.ts';
import { xmlDocument, type XmlElement } from './xml.ts';

const mostIssues = 20;

/** Newest first. An issue with no date stands with the next that has one, or else leads if it is in the first series. */
function recentIssues({ series }: Edition): Issue[] {
  const dated = series.flatMap(({ issues }, index) => {
    let day = index === 0 ? '9999' : (issues.findLast(({ date }) => date)?.date?.iso ?? '');
    return issues.toReversed().map((issue) => ({ issue, day: (day = issue.date?.iso ?? day) }));
  });
  dated.sort((a, b) => Number(a.day < b.day) - Number(a.day > b.day));
  return dated.slice(0, mostIssues).map(({ issue }) => issue);
}

function item(issue: Issue, { config, redirects }: Edition): XmlElement {
  const html = portableHtml(issue, config);
  html.children.unshift(element('p', {}, [element('em', {}, [dateline(issue)])]));
  visit(html, 'element', ({ properties }) => {
    const { src } = properties;
    if (typeof src === 'string' && isAddress(src)) properties.src = absolute(src, config);
  });
  // A renamed issue keeps its first address as its id, so that readers don't get it twice.
  const firstAddress = redirects.find(({ to }) => to === issue)?.from ?? issue.address;
  const date = publishedAt(issue);
  return x('item', [
    x('title', squeeze(headline(issue))),
    x('link', absolute(issue.address, config)),
    x('guid', absolute(firstAddress, config)),
    date && x('pubDate', date.toUTCString()),
    issue.author ? x('dc:creator', issue.author) : undefined,
    x('category', squeeze(issue.series.title)),
    // Readers take a description for HTML, so it is escaped as that first.
    x('description', toHtml({ type: 'text', value: issue.description })),
    x('content:encoded', toHtml(html)),
  ]);
}

/** RSS 2.0, for a campaign that has a `url`. It holds no time of building, so it changes only with the issues. */
export function feed(edition: Edition): string {
  const { config } = edition;
  const namespaces = {
    'xmlns:atom': 'http://www.w3.org/2005/Atom',
    'xmlns:content': 'http://purl.org/rss/1.0/modules/content/',
    'xmlns:dc': 'http://purl.org/dc/elements/1.1/',
  };
  const channel = x('channel', [
    x('title', squeeze(config.title)),
    x('link', absolute(routes.front, config)),
    x('description', config.description ?? config.title),
    x('language', config.lang),
    x('atom:link', { href: absolute(routes.feed, config), rel: 'self', type: 'application/rss+xml' }),
    ...recentIssues(edition).map((issue) => item(issue, edition)),
  ]);
  return xmlDocument(x('rss', { version: '2.0', ...namespaces }, channel));
}
