import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import pRetry from 'p-retry';
import { z } from 'zod';
import { deletePage, dependentsOf, listDeleted, restorePage } from '../../authoring/delete-page.ts';
import { newIssue } from '../../authoring/new-issue.ts';
import { newPage } from '../../authoring/new-page.ts';
import { planAfterRenamingKind } from '../../authoring/rename/follow-kind.ts';
import { applyRename, planRename, type RenamePlan } from '../../authoring/rename/index.ts';
import { revise } from '../../authoring/revise.ts';
import { saveEdits } from '../../authoring/save-edits.ts';
import { pageKinds } from '../../base/kinds.ts';
import { Refusal } from '../../base/problems.ts';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { stampOf } from '../../campaign/files.ts';
import { readCampaign } from '../../campaign/read.ts';
import type { DeskEnv } from '../desk.ts';

const file = z.string();
/** A box left empty counts as not given. */
const words = z
  .string()
  .transform((typed) => typed.replace(/\s+/g, ' ').trim() || undefined)
  .optional();

function pageIn({ pages }: Campaign, file: string): SourcePage {
  const page = pages.find((each) => each.file === file);
  if (!page) throw new Refusal('That page is no longer there.');
  return page;
}

export const actions = new Hono<DeskEnv>()
  .post(
    '/new',
    zValidator(
      'json',
      z.object({
        kind: z.enum(pageKinds),
        title: words,
        series: words,
        number: words,
        issue: words,
        loreKind: words,
      }),
    ),
    (c) => {
      const { kind, issue, loreKind, ...asked } = c.req.valid('json');
      const campaign = readCampaign(c.var.desk.root);
      return c.json({
        file:
          kind === 'issue'
            ? newIssue(campaign, asked)
            : newPage(campaign, kind, asked.title ?? '', issue, kind === 'lore' ? loreKind : undefined),
      });
    },
  )
  .post(
    '/revise',
    zValidator('json', z.object({ rule: file, issue: file, change: words, repeal: z.boolean() })),
    (c) => {
      const { repeal, ...asked } = c.req.valid('json');
      return c.json(revise(readCampaign(c.var.desk.root), { ...asked, repeal: repeal || undefined }));
    },
  )
  .post(
    '/rename',
    zValidator('json', z.object({ file, title: z.string(), address: z.string().optional() })),
    async (c) => {
      const { file, ...asked } = c.req.valid('json');
      const campaign = readCampaign(c.var.desk.root);
      const plan = await planRename(campaign, pageIn(campaign, file), asked);
      applyRename(campaign.root, plan);
      return c.json({ file: plan.move?.from === file ? plan.move.to : file });
    },
  )
  .post('/retitled', zValidator('json', z.object({ file, oldTitle: z.string() })), async (c) => {
    const { file, oldTitle } = c.req.valid('json');
    const { root, checker } = c.var.desk;
    let stamp: string;
    const attempt = async (): Promise<RenamePlan> => {
      stamp = stampOf(root, file);
      const plan = await checker.retitling(file, oldTitle);
      applyRename(root, plan);
      return plan;
    };
    // The GM types on, and a link that is half written by then would be taken for the new title's fault.
    const plan = await pRetry(attempt, {
      retries: 5,
      minTimeout: 100,
      shouldRetry: () => stampOf(root, file) !== stamp,
    });
    return c.json({ others: plan.edits.filter((edit) => edit.file !== file).length });
  })
  .post('/settings-typed', zValidator('json', z.object({ oldSettings: z.string() })), (c) => {
    const { root } = c.var.desk;
    saveEdits(root, planAfterRenamingKind(root, c.req.valid('json').oldSettings));
    return c.json({});
  })
  .get('/dependents', zValidator('query', z.object({ file })), async (c) => {
    const campaign = readCampaign(c.var.desk.root);
    return c.json(await dependentsOf(campaign, pageIn(campaign, c.req.valid('query').file)));
  })
  .post('/delete', zValidator('json', z.object({ file })), (c) => {
    const campaign = readCampaign(c.var.desk.root);
    return c.json(deletePage(campaign.root, pageIn(campaign, c.req.valid('json').file).file));
  })
  .get('/deleted', (c) => c.json(listDeleted(c.var.desk.root)))
  .post('/restore', zValidator('json', z.object({ time: z.int() })), (c) =>
    c.json({ file: restorePage(readCampaign(c.var.desk.root), c.req.valid('json').time) }),
  );
