import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { hasCampaign } from '../../authoring/init.ts';
import { readCampaign } from '../../campaign/read.ts';
import { readerNamed } from '../../campaign/readers.ts';
import { languages } from '../../language/index.ts';
import { startCampaign } from '../../publishing/start-campaign.ts';
import type { DeskEnv } from '../desk.ts';

const beginning = z.object({
  title: z.string().trim().min(1).max(200),
  lang: z.enum(Object.keys(languages)).optional(),
});

export const campaign = new Hono<DeskEnv>()
  .get('/', (c) => {
    const { root, begin } = c.var.desk;
    if (hasCampaign(root)) begin();
    return c.json({ folder: root, title: hasCampaign(root) ? readCampaign(root).config.title : null });
  })
  .post('/', zValidator('json', beginning), (c) => {
    const { root, begin } = c.var.desk;
    startCampaign(root, c.req.valid('json'));
    begin();
    return c.json({});
  })
  /** Answers once the preview has started. */
  .get('/preview', async ({ json, var: { desk } }) =>
    json({ gm: await desk.preview('gm'), players: await desk.preview('players') }),
  )
  .get('/preview/reader', zValidator('query', z.object({ name: z.string() })), async (c) => {
    const reader = readerNamed(readCampaign(c.var.desk.root).config.readers, c.req.valid('query').name);
    return c.json({ origin: await c.var.desk.preview({ reader }) });
  });
