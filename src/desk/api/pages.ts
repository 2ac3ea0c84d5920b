import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import { z } from 'zod';
import { listHeadings, listPages } from '../../authoring/list-pages.ts';
import { convertToUtf8, openText, putBack, saveText } from '../../authoring/save-text.ts';
import { onlineTeller } from '../../publishing/deploy/online.ts';
import type { DeskEnv } from '../desk.ts';

const page = z.object({ file: z.string() });
const withText = page.extend({ text: z.string() });
const count = z.int().nonnegative();
const typing = withText.extend({
  base: z.string(),
  writer: z.string().regex(/^\w{1,32}$/),
  edit: count,
  baseEdit: count,
});

export const pages = new Hono<DeskEnv>()
  .get('/', (c) => c.json(listPages(c.var.desk.root, onlineTeller(c.var.desk.root))))
  .get('/headings', zValidator('query', page), (c) =>
    c.json({ headings: listHeadings(c.var.desk.root, c.req.valid('query').file) }),
  )
  // The rest are for `ui/saving/` alone.
  .get('/text', zValidator('query', page), (c) =>
    c.json(openText(c.var.desk.root, c.req.valid('query').file)),
  )
  .put('/text', zValidator('json', typing), (c) => c.json(saveText(c.var.desk.root, c.req.valid('json'))))
  .post('/text', zValidator('json', withText), (c) => {
    const { file, text } = c.req.valid('json');
    putBack(c.var.desk.root, file, text);
    return c.json({});
  })
  .post('/utf8', zValidator('json', page), (c) => {
    convertToUtf8(c.var.desk.root, c.req.valid('json').file);
    return c.json({});
  })
  /** A page can set cookies for this address, but can read them only by asking. */
  .get('/unsaved', (c) => c.json({ cookies: getCookie(c) }));
