import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { contentPath } from '../../authoring/content-path.ts';
import type { DeskEnv } from '../desk.ts';

export const problems = new Hono<DeskEnv>()
  /** Those of every file, as saved. This is slower than the list of pages, so show that first. */
  .get('/', async (c) => c.json({ problems: await c.var.desk.checker.all() }))
  /** Those of one file's unsaved text. A request that is aborted before its turn costs nothing. */
  .post('/', zValidator('json', z.object({ file: z.string(), text: z.string() })), async (c) => {
    const { root, checker } = c.var.desk;
    const { file, text } = c.req.valid('json');
    contentPath(root, file);
    return c.json({ problems: await checker.text(file, text, c.req.raw.signal) });
  });
