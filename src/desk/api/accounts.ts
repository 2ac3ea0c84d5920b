import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { readCampaign } from '../../campaign/read.ts';
import { describeSetUp, forgetAccount, services } from '../../publishing/accounts.ts';
import { suggestedName } from '../../publishing/github/guide.ts';
import { RemediableRefusal } from '../../publishing/remedy.ts';
import type { DeskEnv } from '../desk.ts';

const text = z.string();
const github = z.object({ token: text, name: text, replace: z.boolean().optional() });
const mail = z.object({ from: text, players: text, password: text, host: text, port: text, user: text });

/** Tokens and passwords come in here, and never go out. Each service's code is loaded when first used. */
export const accounts = new Hono<DeskEnv>()
  .get('/', (c) => {
    const { root } = c.var.desk;
    const { title, url } = readCampaign(root).config;
    return c.json({ ...describeSetUp(root), url, suggestedName: suggestedName(title) });
  })
  .put('/github', zValidator('json', github), async (c) => {
    const { connectGitHub } = await import('../../publishing/github/connect.ts');
    const taken = await connectGitHub(c.var.desk.root, c.req.valid('json')).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof RemediableRefusal && error.remedy === 'replace') return error.message;
        throw error;
      },
    );
    return c.json({ taken });
  })
  .put('/mail', zValidator('json', mail), async (c) => {
    const { connectMail } = await import('../../publishing/mail/connect.ts');
    await connectMail(c.var.desk.root, c.req.valid('json'));
    return c.json({});
  })
  .put('/discord', zValidator('json', z.object({ webhook: text })), async (c) => {
    const { connectDiscord } = await import('../../publishing/discord/index.ts');
    await connectDiscord(c.var.desk.root, c.req.valid('json').webhook);
    return c.json({});
  })
  .delete('/:service', zValidator('param', z.object({ service: z.enum(services) })), (c) => {
    forgetAccount(c.var.desk.root, c.req.valid('param').service);
    return c.json({});
  });
