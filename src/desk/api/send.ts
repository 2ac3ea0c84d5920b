import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import pLimit from 'p-limit';
import { z } from 'zod';
import { withScratch } from '../../build/scratch.ts';
import { forgetRun, readRun } from '../../publishing/send/run.ts';
import { channels } from '../../publishing/send/steps.ts';
import type { Desk, DeskEnv } from '../desk.ts';
import { canStop, runJob, stopSending } from '../send-job.ts';

const issue = z.string().optional();
const order = z.object({
  issue,
  skip: z.array(z.enum(channels)),
  stamp: z.string(),
  message: z.string().optional(),
});
const leave = z.object({ replace: z.boolean().optional(), resend: z.array(z.enum(channels)).optional() });

/** Of two tabs that press Send at once, the first gets the campaign's lock and the second is told so. */
const inTurn = pLimit(1);

/** Sending changes which pages are online, though no file that is watched. */
const tellTabs = (desk: Desk) => () => desk.tell({ type: 'changed', files: [] });

export const send = new Hono<DeskEnv>()
  .get('/review', zValidator('query', z.object({ issue })), async (c) =>
    c.json(await runJob('review', c.var.desk.root, c.req.valid('query').issue)),
  )
  .get('/run', (c) => {
    const run = readRun(c.var.desk.root);
    return c.json({ run: run && { ...run, canStop: canStop(run.pid) } });
  })
  .post('/stop', async (c) => {
    await stopSending();
    return c.json({});
  })
  .post('/run', zValidator('json', order), async (c) =>
    c.json(await inTurn(() => runJob('send', c.var.desk.root, c.req.valid('json'), tellTabs(c.var.desk)))),
  )
  .post('/retry', zValidator('json', leave), async (c) =>
    c.json(await inTurn(() => runJob('retry', c.var.desk.root, c.req.valid('json'), tellTabs(c.var.desk)))),
  )
  .delete('/run', (c) => {
    forgetRun(c.var.desk.root);
    return c.json({});
  })
  .post('/zip', (c) =>
    withScratch(tmpdir(), async (scratch) => {
      const out = join(scratch, 'site.zip');
      await runJob('zip', c.var.desk.root, out);
      return c.body(readFileSync(out), 200, { 'Content-Type': 'application/zip' });
    }),
  );
