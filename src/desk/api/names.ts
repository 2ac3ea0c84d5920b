import { Hono } from 'hono';
import {
  listCalculators,
  listComponents,
  listDepartments,
  listMenuChoices,
  listPictures,
} from '../../authoring/list-names.ts';
import { readCampaign } from '../../campaign/read.ts';
import type { DeskEnv } from '../desk.ts';

/** What the editor's menus offer, besides pages. */
export const names = new Hono<DeskEnv>()
  .get('/readers', (c) => c.json(readCampaign(c.var.desk.root).config.readers))
  .get('/departments', (c) => c.json(listDepartments(c.var.desk.root)))
  .get('/components', (c) => c.json(listComponents(c.var.desk.root)))
  .get('/menu', (c) => c.json(listMenuChoices(c.var.desk.root)))
  .get('/pictures', (c) => c.json(listPictures(c.var.desk.root)))
  .get('/calculators', (c) => c.json(listCalculators(c.var.desk.root)));
