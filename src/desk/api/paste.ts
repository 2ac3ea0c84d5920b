import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import type { DeskEnv } from '../desk.ts';

export const paste = new Hono<DeskEnv>().post(
  '/',
  zValidator('json', z.object({ html: z.string() })),
  async (c) => {
    const { readPasted } = await import('../../import/paste.ts');
    return c.json(await readPasted(c.var.desk.root, c.req.valid('json').html));
  },
);
