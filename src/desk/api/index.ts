import { Hono } from 'hono';
import type { DeskEnv } from '../desk.ts';
import { actions } from './actions.ts';
import { accounts } from './accounts.ts';
import { campaign } from './campaign.ts';
import { names } from './names.ts';
import { files } from './files.ts';
import { forms } from './forms.ts';
import { history } from './history.ts';
import { imports } from './import.ts';
import { pages } from './pages.ts';
import { paste } from './paste.ts';
import { problems } from './problems.ts';
import { publish } from './publish.ts';
import { readers } from './readers.ts';
import { send } from './send.ts';

/** Everything under `/desk/api/`. The key has been checked by now, and a thrown `Refusal` reaches the GM. */
// prettier-ignore
export const api = new Hono<DeskEnv>()
  .route('/actions', actions)
  .route('/forms', forms)
  .route('/import', imports)
  .route('/accounts', accounts)
  .route('/publish', publish)
  .route('/readers', readers)
  .route('/send', send)
  .route('/campaign', campaign)
  .route('/names', names)
  .route('/problems', problems)
  .route('/files', files)
  .route('/history', history)
  .route('/pages', pages)
  .route('/paste', paste);

export type Api = typeof api;
