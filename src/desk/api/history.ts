import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { listVersions, readVersion } from '../../authoring/history.ts';
import { textOf } from '../../authoring/save-text.ts';
import type { DeskEnv } from '../desk.ts';

const page = z.object({ file: z.string() });

/** A version is restored as an edit to the open document. */
export const history = new Hono<DeskEnv>()
  .get('/', zValidator('query', page), (c) =>
    c.json({ versions: listVersions(c.var.desk.root, c.req.valid('query').file) }),
  )
  .get('/text', zValidator('query', page.extend({ id: z.string() })), (c) => {
    const { file, id } = c.req.valid('query');
    return c.json({ text: textOf(readVersion(c.var.desk.root, file, id)) });
  });
