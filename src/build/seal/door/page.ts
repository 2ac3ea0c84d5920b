import { escape } from 'html-escaper';
import * as routes from '../../../base/routes.ts';
import type { Edition } from '../../../edition/index.ts';
import { localeOf, translator } from '../../../language/translator.ts';
import { browserCode } from '../../browser-code.ts';
import { stampPage } from '../../offline/stamp.ts';
import type { Message } from './show.ts';

/** No colour, font or word of the campaign's own is in it. */
const style = `
:root{color-scheme:light dark;font:1.125rem/1.5 system-ui,sans-serif}
main{max-width:28rem;margin:12vh auto 2rem;padding:0 1rem}
h1{font:700 1.75rem/1.2 Georgia,serif;margin:0 0 1rem;padding-bottom:.75rem;border-bottom:4px double}
form{margin-top:2rem}
label{display:block;font-weight:600}
input,button{box-sizing:border-box;min-height:2.75rem;margin:.25rem 0 .5rem;padding:0 .75rem;font:inherit;border:1px solid;border-radius:4px}
input{width:100%;font-weight:400}
button{padding:0 1.25rem;color:Canvas;background:CanvasText;border:0;cursor:pointer}`;

/** The one page that is in the clear. A host may show it at any address, so it loads nothing. */
export async function doorPage({ lang, private: isPrivate }: Edition['config']): Promise<Buffer> {
  const t = translator({ lang, words: {} });
  const messages: Record<Message, [heading: string, text: string]> = {
    'no-key': [
      isPrivate ? t('This site is private') : t('Open your own edition'),
      t('Ask your GM for your own link, and open it or paste it here.'),
    ],
    opening: [t('Opening…'), ''],
    incomplete: [
      t('That is not a whole link'),
      t('Copy all of the link that your GM gave you, to its very end.'),
    ],
    refused: [
      t('This link doesn’t open the site'),
      t('It may have been replaced, or your GM may not have published since making it. Ask your GM.'),
    ],
    'shut-out': [t('Your link no longer works'), t('Ask your GM for a new one.')],
    unreachable: [t('The site can’t be reached'), t('Check your connection, and try again.')],
    broken: [
      t('This site’s files are not as your GM made them'),
      t('It may be in the middle of an update. Try again in a few minutes.'),
    ],
    insecure: [
      t('This address is not secure'),
      t('Your link works only at an address that starts with https. Try this one, or ask your GM.'),
    ],
    unsupported: [
      t('Open this in your browser'),
      t(
        'This app or window can’t open the site. Copy the link, and paste it into an ordinary window of an up-to-date Safari, Chrome or Firefox.',
      ),
    ],
    'not-found': [t('Page not found'), t('Your edition has no page at this address.')],
  };
  const sections = Object.entries(messages).map(
    ([id, [heading, text]]) =>
      `<section id="${id}" hidden><h1>${escape(heading)}</h1><p>${escape(text)}</p></section>`,
  );
  const title = escape(messages['no-key'][0]);
  const html = `<!doctype html><html lang="${localeOf(lang)}"${isPrivate ? ' data-private' : ''}><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="robots" content="noindex">
<meta name="referrer" content="no-referrer"><title>${title}</title><link rel="icon" href="data:,">
<style>${style}</style><main><div aria-live="polite">${sections.join('')}</div>
<noscript><h1>${title}</h1><p>${escape(t('Turn on JavaScript to open your link.'))}</p></noscript>
<p id="retry" hidden><button type="button">${escape(t('Try again'))}</button></p>
<form id="copy" hidden><label>${escape(t('Link to copy'))}<input readonly></label><button>${escape(t('Copy link'))}</button></form>
<form id="paste" hidden><label>${escape(t('Paste your link'))}<input required inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false"></label><button>${escape(t('Open [a link]'))}</button></form>
<p id="home" hidden><a>${escape(t('Front page'))}</a></p></main>
<script>${(await browserCode('seal/door/main.ts')).trim()}</script></html>`;
  return stampPage(routes.door, Buffer.from(html)).bytes;
}
