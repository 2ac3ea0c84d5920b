import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { listPages } from '../../authoring/list-pages.ts';
import { openText, saveText } from '../../authoring/save-text.ts';
import type { DeskEnv } from '../desk.ts';

const file = z.string();

export const pages = new Hono<DeskEnv>()
  .get('/', (c) => c.json(listPages(c.var.desk.root)))
  .get('/text', zValidator('query', z.object({ file })), (c) =>
    c.json(openText(c.var.desk.root, c.req.valid('query').file)),
  )
  .put('/text', zValidator('json', z.object({ file, base: z.string(), text: z.string() })), (c) =>
    c.json(saveText(c.var.desk.root, c.req.valid('json'))),
  );
