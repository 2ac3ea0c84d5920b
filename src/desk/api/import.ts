import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { pageKinds } from '../../base/kinds.ts';
import type { DeskEnv } from '../desk.ts';
import { importFileCount, importMegabytes } from '../limits.ts';

export const importLimit = bodyLimit({
  // Each file's path and headings take a little too.
  maxSize: importMegabytes * 2 ** 20 + importFileCount * 1000,
  onError: (c) => c.json({ message: `The most at one time is ${importMegabytes} MB.`, problems: [] }, 413),
});

const form = z
  .object({
    'files[]': z.array(z.file()).max(importFileCount),
    'paths[]': z.array(z.string()),
    as: z.enum(pageKinds).optional(),
    write: z.stringbool().optional(),
  })
  .refine((given) => given['files[]'].length === given['paths[]'].length);

/** The browser sends the files to see what they would make, and again to `write` that, so nothing is kept between. */
export const imports = new Hono<DeskEnv>().post('/', importLimit, zValidator('form', form), async (c) => {
  const { 'files[]': files, 'paths[]': paths, as, write } = c.req.valid('form');
  const { importDropped } = await import('../import-dropped.ts');
  const dropped = files.map((file, index) => ({ file, path: paths[index]! }));
  return c.json(await importDropped(dropped, { root: c.var.desk.root, as, dryRun: !write }));
});
