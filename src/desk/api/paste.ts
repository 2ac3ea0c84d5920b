import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import type { DeskEnv } from '../desk.ts';
import { importLimit } from './import.ts';

export const paste = new Hono<DeskEnv>()
  .post('/', zValidator('json', z.object({ html: z.string() })), async (c) => {
    const { readPasted } = await import('../../import/paste.ts');
    return c.json(await readPasted(c.var.desk.root, c.req.valid('json').html));
  })
  .post(
    '/word',
    importLimit,
    zValidator('form', z.object({ file: z.file(), title: z.string() })),
    async (c) => {
      const { file, title } = c.req.valid('form');
      const { readWordFile } = await import('../../import/paste-word.ts');
      return c.json(await readWordFile(c.var.desk.root, file, title));
    },
  );
