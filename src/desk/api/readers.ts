import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { readCampaign } from '../../campaign/read.ts';
import { changeReader } from '../../publishing/change-reader.ts';
import { invite, listReaders } from '../../publishing/invite.ts';
import { countParts } from '../../publishing/send/count-parts.ts';
import { whoGets } from '../../publishing/send/who-gets.ts';
import type { DeskEnv } from '../desk.ts';

const asked = z.object({ name: z.string(), renew: z.boolean().optional(), email: z.string().optional() });
const change = z.object({ from: z.string().optional(), to: z.string().optional() });

/** A reader's link goes out only when the GM asks to see it. */
export const readers = new Hono<DeskEnv>()
  .get('/', (c) => c.json(listReaders(c.var.desk.root)))
  .get('/share', zValidator('query', z.object({ name: z.string() })), (c) => {
    const { name } = c.req.valid('query');
    const found = whoGets(readCampaign(c.var.desk.root)).find((reader) => reader.name === name);
    return c.json({ has: countParts(found?.parts ?? []) });
  })
  .post('/change', zValidator('json', change), async (c) => {
    await changeReader(c.var.desk.root, c.req.valid('json'));
    return c.json({});
  })
  .post('/invite', zValidator('json', asked), (c) => {
    const { name, ...changes } = c.req.valid('json');
    return c.json(invite(c.var.desk.root, name, changes));
  });
