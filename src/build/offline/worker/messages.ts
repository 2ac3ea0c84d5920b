import { brokenQuery, fragmentFor } from '../../../base/door.ts';
import * as routes from '../../../base/routes.ts';
import { t } from '../../../language/browser.ts';
import { root, urlOf } from './files.ts';
import type { State } from './state.ts';

// What the worker shows in place of a page that it can't.

export function notSaved({ saved }: State, name: string): Response {
  if (saved?.files.has(`${name}/`)) return Response.redirect(urlOf(`${name}/`));
  const text = t(
    'The site can’t be reached. When it can, the button at the foot of any page saves all of it.',
  );
  return messagePage(503, t('This page isn’t saved on this device'), text);
}

/** The door says that a sealed page was refused, and offers to try again. */
export function brokenPage({ url }: Request): Response {
  return Response.redirect(urlOf(routes.door.slice(1)) + brokenQuery + fragmentFor(root.href, url));
}

export function withdrawn(): Response {
  return messagePage(404, t('Page not found'), t('This page is no longer part of the site.'));
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function messagePage(status: number, title: string, text: string): Response {
  const home = escaped(root.href);
  const html = `<!doctype html><html lang="${t.locale}" dir="auto"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<main style="max-width:30rem;margin:2rem auto;padding:1rem;font:1.125rem/1.6 Georgia,serif">
<h1>${escaped(title)}</h1><p>${escaped(text)}</p>
<p><a href="${home}">${escaped(t('Front page'))}</a> · <a href="${home}${routes.search.slice(1)}">${escaped(t('Search'))}</a></p></main>`;
  return new Response(html, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
