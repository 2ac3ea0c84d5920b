import type { Audience } from '../edition/model.ts';
import type { Checker } from './checker.ts';

/** What every route knows of the desk, as `c.var.desk`. */
export interface Desk {
  /** The campaign folder, as an absolute path. */
  root: string;
  checker: Checker;
  /** Tells each open tab. */
  tell(event: DeskEvent): void;
  /** Starts watching and previewing the campaign, once there is one. */
  begin(): void;
  /** The origin of one of the preview's views, once it has started. */
  preview(audience: Audience): Promise<string>;
}

/** Start a router with `new Hono<DeskEnv>()`. */
export interface DeskEnv {
  Variables: { desk: Desk };
}

/** Files that came, changed or went, by their paths from the campaign folder. */
export type DeskEvent = { type: 'changed'; files: string[] };
