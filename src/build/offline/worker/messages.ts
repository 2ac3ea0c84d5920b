import { brokenQuery, fragmentFor } from '../../../base/door.ts';
import * as routes from '../../../base/routes.ts';
import { t } from '../../../language/browser.ts';
import { root, urlOf } from './files.ts';
import type { State } from './state.ts';

// What the worker itself says, where no page of the site can.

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

/** Adds to an old page the notice that its own scripts know nothing of. */
export function withNotice(page: string): Response {
  const notice = `<p role="alert" class="notice" style="position:fixed;z-index:9;inset:0 0 auto;margin:0">
${escaped(t('There is a newer version of this page.'))} <button onclick="location.reload()">${escaped(t('Reload'))}</button></p>`;
  return htmlResponse(
    200,
    page.replace(/<main\b[^>]*>/, (tag) => tag + notice),
  );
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
  return htmlResponse(status, html);
}

function htmlResponse(status: number, html: string): Response {
  return new Response(html, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
