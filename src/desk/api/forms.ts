import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { z } from 'zod';
import { contentPath } from '../../authoring/content-path.ts';
import { shapeOf } from '../../authoring/forms/shape.ts';
import { listWords } from '../../authoring/list-words.ts';
import { readRecipes } from '../../authoring/recipes.ts';
import { tryCalculator } from '../../authoring/try-calculator.ts';
import { pageKinds } from '../../base/kinds.ts';
import { calculatorSchema } from '../../campaign/calculator/source.ts';
import { configSchema } from '../../campaign/config.ts';
import { schemas } from '../../campaign/front-matter.ts';
import { loreKinds } from '../../campaign/lore-kinds.ts';
import { readCampaign } from '../../campaign/read.ts';
import { groupBySeries } from '../../edition/pages/series.ts';
import type { DeskEnv } from '../desk.ts';

export const forms = new Hono<DeskEnv>()
  .get('/', (c) => {
    const { config, pages, settingsFile, stylesheet } = readCampaign(c.var.desk.root);
    const used = groupBySeries(
      config,
      pages.filter((page) => page.kind === 'issue'),
      () => {},
    );
    return c.json({
      pages: Object.fromEntries(pageKinds.map((kind) => [kind, shapeOf(schemas[kind])])),
      settings: shapeOf(configSchema),
      calculator: shapeOf(calculatorSchema),
      recipes: readRecipes(),
      settingsFile,
      stylesheet: stylesheet?.file,
      kinds: loreKinds(config),
      series: [...new Set([...config.series, ...used].map(({ title }) => title))],
    });
  })
  .get('/words', zValidator('query', z.object({ lang: z.string() })), (c) =>
    c.json(listWords({ lang: c.req.valid('query').lang, words: {} })),
  )
  .post(
    '/calculator',
    zValidator('json', z.object({ file: z.string(), text: z.string(), line: z.int() })),
    async (c) => {
      const { root } = c.var.desk;
      const { file, text, line } = c.req.valid('json');
      contentPath(root, file);
      return c.json(await tryCalculator(root, file, text, line));
    },
  );
