import type { MiddlewareHandler } from 'astro';
import { data } from 'virtual:questcrier/data';
import * as routes from '../../base/routes.ts';
import { relativeHtml } from '../relative.ts';
import { rejoinBundlerWords } from './bundler-words.ts';

/** Gives each page its edition, and makes the addresses in it relative. */
export const onRequest: MiddlewareHandler = async ({ locals, url, routePattern }, next) => {
  locals.edition = data.edition;
  const response = await next();
  const isNotFound = routePattern === '/404';
  const address = isNotFound ? routes.notFound : decodeURI(url.pathname).replace(/\/?$/, '/');
  // Read as Latin-1, a byte to a character: that is much quicker than UTF-8, and writes back the same bytes.
  let html = rejoinBundlerWords(Buffer.from(await response.arrayBuffer()).toString('latin1'));
  // A host shows the 404 page at any address, and the live preview its problems, so those can't be relative.
  if (!isNotFound && routePattern !== '/_problems') html = relativeHtml(html, address);
  const bytes = Buffer.from(html, 'latin1');
  const { status, headers } = response;
  headers.delete('Content-Length');
  return new Response((data.finishPage?.(address, bytes) ?? bytes) as BodyInit, { status, headers });
};
