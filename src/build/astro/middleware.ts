import type { MiddlewareHandler } from 'astro';
import { data } from 'virtual:questcrier/data';
import { rejoinBundlerWords } from './bundler-words.ts';

/** Gives each page its edition. */
export const onRequest: MiddlewareHandler = async ({ locals, rewrite, routePattern }, next) => {
  locals.edition = data.edition;
  locals.t = data.edition?.t;
  locals.look = data.triedTheme ? data.edition?.look.inTheme(data.triedTheme) : data.edition?.look;
  data.pageMade?.();
  // A build finishes its pages as it writes them.
  if (!import.meta.env.DEV) return next();
  try {
    const response = await next();
    const html = rejoinBundlerWords(Buffer.from(await response.arrayBuffer()).toString('latin1'));
    const { status, headers } = response;
    headers.delete('Content-Length');
    return new Response(Buffer.from(html, 'latin1'), { status, headers });
  } catch (error) {
    // `data.failure` may be set already, by a request for this page that was given up.
    const found = routePattern !== '/_problems' && data.problemOf?.(error);
    if (!found) throw error;
    data.failure = { message: 'A component needs putting right.', problems: [found] };
    return rewrite('/_problems/');
  }
};
