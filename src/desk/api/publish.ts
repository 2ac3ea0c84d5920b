import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { planRelease } from '../../authoring/publish.ts';
import { saveEdits } from '../../authoring/save-edits.ts';
import { pageRef } from '../../authoring/secrets-review.ts';
import { readCampaign } from '../../campaign/read.ts';
import type { DeskEnv } from '../desk.ts';

const asked = z.object({ ids: z.array(z.string()), write: z.boolean() });

/** Says what players get by those drafts. With `write`, they are drafts no longer. */
export const publish = new Hono<DeskEnv>().post('/', zValidator('json', asked), async (c) => {
  const { ids, write } = c.req.valid('json');
  const { root } = c.var.desk;
  const { edits, pages, secrets } = await planRelease(readCampaign(root), ids);
  if (write) saveEdits(root, edits);
  return c.json({ pages: pages.map(pageRef), withSecrets: secrets.map(({ page }) => pageRef(page)) });
});
