import { Hono, type Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import { lookup } from 'mrmime';
import { hasCampaign } from '../authoring/init.ts';
import { describeError } from '../base/errors.ts';
import { Refusal } from '../base/problems.ts';
import { isSameSecret, noKey } from '../build/serve/gate.ts';
import type { Access } from './access.ts';
import { api } from './api/index.ts';
import { bundleInterface } from './bundle.ts';
import type { Desk, DeskEnv } from './desk.ts';

/** No script runs on the desk's origin but the bundle, whatever gets into a page or a frame. */
const policy = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  'frame-src http://127.0.0.1:* http://localhost:*',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const cookieRules = { httpOnly: true, sameSite: 'Strict' } as const;

/** The interface at `/desk/`, its API under that, and the way to the preview at any other address. */
export function makeApp(desk: Desk, access: Access): Hono<DeskEnv> {
  const { codeCookie, previewGate } = access;
  const bundle = bundleInterface();
  const has = (c: Context, { name, value }: typeof codeCookie): boolean =>
    isSameSecret(getCookie(c, name), value);
  const openPreview = (c: Context): void =>
    setCookie(c, previewGate.cookie.name, previewGate.cookie.value, cookieRules);

  return new Hono<DeskEnv>()
    .use(async (c, next) => {
      if (!access.isOwn(c.req.header('Host'), c.req.header('Origin'))) return c.text(noKey, 403);
      c.set('desk', desk);
      await next();
      c.header('Cache-Control', 'no-store');
      c.header('Referrer-Policy', 'same-origin');
      c.header('X-Content-Type-Options', 'nosniff');
      c.header('Cross-Origin-Opener-Policy', 'same-origin');
    })
    .use('/desk/api/*', async (c, next) => {
      if (!access.isKey(c.req.header('Authorization')?.replace('Bearer ', ''))) {
        return c.json({ message: noKey, problems: [] }, 403);
      }
      await next();
      if (!has(c, previewGate.cookie)) openPreview(c);
      c.header('Content-Security-Policy', "sandbox; default-src 'none'");
    })
    .route('/desk/api', api)
    .get('/desk', (c) => c.redirect(`/desk/${new URL(c.req.url).search}`))
    .get('/desk/*', async (c) => {
      if (access.isKey(c.req.query('key'))) {
        setCookie(c, codeCookie.name, codeCookie.value, {
          ...cookieRules,
          path: '/desk/',
          maxAge: 365 * 86400,
        });
        openPreview(c);
      } else if (c.req.query('key') !== undefined || !has(c, codeCookie)) return c.text(noKey, 403);
      const name = c.req.path.slice('/desk/'.length) || 'index.html';
      const content = (await bundle).get(name);
      if (content === undefined) return c.notFound();
      return c.body(content, 200, { 'Content-Type': lookup(name)!, 'Content-Security-Policy': policy });
    })
    .get('*', async (c) => {
      if (access.isKey(c.req.query('key'))) openPreview(c);
      else if (!has(c, previewGate.cookie)) return c.text(noKey, 403);
      if (!hasCampaign(desk.root)) return c.redirect('/desk/');
      const asked = new URL(c.req.url);
      const { port } = new URL(await desk.preview(c.req.query('view') === 'players' ? 'players' : 'gm'));
      for (const name of ['view', 'key']) asked.searchParams.delete(name);
      asked.port = port;
      return c.redirect(asked.href);
    })
    .onError((error, c) => {
      if (error instanceof Refusal) return c.json({ message: error.message, problems: error.problems }, 422);
      if (error instanceof HTTPException)
        return c.json({ message: error.message, problems: [] }, error.status);
      return c.json({ message: describeError(error), problems: [] }, 500);
    });
}
