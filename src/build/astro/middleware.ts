import type { MiddlewareHandler } from 'astro';
import { data } from 'virtual:questcrier/data';
import { relativeHtml } from '../relative.ts';
import { rejoinBundlerWords } from './bundler-words.ts';

/** Gives each page its edition, and makes the addresses in it relative. */
export const onRequest: MiddlewareHandler = async ({ locals, url, routePattern }, next) => {
  locals.edition = data.edition;
  const response = await next();
  const html = rejoinBundlerWords(await response.text());
  data.pageMade?.();
  // A host shows the 404 page at any address, and the live preview its problems, so those can't be relative.
  const staysAtItsAddress = routePattern !== '/404' && routePattern !== '/_problems';
  const { status, headers } = response;
  headers.delete('Content-Length');
  const address = url.pathname.replace(/\/?$/, '/');
  return new Response(staysAtItsAddress ? relativeHtml(html, address) : html, { status, headers });
};
