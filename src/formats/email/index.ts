import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Edition, Issue } from '../../edition/index.ts';
import { element } from '../../edition/markup/index.ts';
import { directionOf } from '../../language/translator.ts';
import { webLink } from '../addresses.ts';
import { byline, dateline, headline, publishedAt, squeeze, type Config } from '../issue.ts';
import { portableHtml } from '../portable-html.ts';
import { issueText } from '../text/index.ts';
import { attachDownloads, type Attachment } from './downloads.ts';
import { mastheadPictures, type MastheadPictures } from './masthead.ts';
import { enclosePictures } from './pictures.ts';
import { styleForMail } from './styles.ts';

/** An issue as the parts of a message, to no one and from no one. */
export interface IssueEmail {
  newsletter: string;
  subject: string;
  date?: Date;
  text: string;
  html: string;
  attachments: Attachment[];
  /** The names of downloads that are neither linked nor attached. */
  tooBig: string[];
}

function line(className: string, content?: string | Element): Element[] {
  return content ? [element('p', { className: [className] }, [content])] : [];
}

function sheet(issue: Issue, config: Config, { logo, banner }: MastheadPictures): Element {
  const href = webLink(issue.address, config);
  const onTheWeb = (): Element[] =>
    line('meta', href && element('a', { href }, [issue.t('Read this issue on the web')]));
  return element('div', { className: ['sheet'], dir: directionOf(config.lang) }, [
    element('div', { className: ['masthead'] }, [
      ...line('logo', logo),
      ...line('nameplate', config.title),
      ...line('dateline', dateline(issue)),
    ]),
    ...line('banner', banner),
    element('h1', {}, [issue.title]),
    ...line(
      'kicker',
      issue.withheld === 'yours' ? issue.t('This is for you. Not every player has it.') : undefined,
    ),
    ...line('byline', byline(issue)),
    ...line('lede', issue.summary),
    ...onTheWeb(),
    ...(portableHtml(issue, config).children as ElementContent[]),
    element('div', { className: ['colophon'] }, [...line('meta', config.notice), ...onTheWeb()]),
  ]);
}

function mailConfig({ audience, config, pages }: Edition): Config {
  if (typeof audience === 'string') return config;
  return {
    ...config,
    openAddresses: new Set(pages.flatMap(({ address, withheld }) => (withheld ? [] : address))),
  };
}

/** `root` is the campaign folder, for pictures that are in its `public/`. */
export async function issueEmail(issue: Issue, edition: Edition, root: string): Promise<IssueEmail> {
  const config = mailConfig(edition);
  const subject = squeeze(
    issue.title.includes(config.title) ? headline(issue) : `${config.title}, ${headline(issue)}`,
  );
  const head = element('head', {}, [
    element('meta', { charSet: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, [subject]),
  ]);
  const masthead = await mastheadPictures(edition.look);
  const html = element('html', { lang: config.lang }, [
    head,
    element('body', {}, [sheet(issue, config, masthead)]),
  ]);
  const tree: Root = { type: 'root', children: [{ type: 'doctype' }, html] };
  const pictures = await enclosePictures(tree, edition, root);
  styleForMail(tree, edition.look);
  const { attached, tooBig } = config.url ? { attached: [], tooBig: [] } : await attachDownloads(issue);
  return {
    newsletter: squeeze(config.title),
    subject,
    date: publishedAt(issue),
    text: issueText(issue, config),
    html: toHtml(tree),
    attachments: [...masthead.attachments, ...pictures, ...attached],
    tooBig,
  };
}
