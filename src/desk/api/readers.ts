import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { invite, listReaders } from '../../publishing/invite.ts';
import type { DeskEnv } from '../desk.ts';

const asked = z.object({ name: z.string(), renew: z.boolean().optional(), email: z.string().optional() });

/** A reader's link goes out only when the GM asks to see it. */
export const readers = new Hono<DeskEnv>()
  .get('/', (c) => c.json(listReaders(c.var.desk.root)))
  .post('/invite', zValidator('json', asked), (c) => {
    const { name, ...changes } = c.req.valid('json');
    return c.json(invite(c.var.desk.root, name, changes));
  });
