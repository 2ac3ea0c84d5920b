import type { Problem } from '../base/problems.ts';
import type { ThemeName } from '../base/themes.ts';
import type { Body, ComponentUse, Edition } from './model.ts';

/** What one run of Astro is given. A build sets it once for each reader, and the live preview after each save. */
export interface SiteData {
  edition: Edition;
  /** The bodies that a build compiles, and where among them an edition's body is. */
  compiled?: { bodies: Body[]; placeOf(edition: Edition, key: string): number };
  /** Why the live preview has no up-to-date edition, while that is so. */
  failure?: { message: string; problems: Problem[] };
  /** What is wrong in drafts and secrets. Only the GM's live preview has this. */
  warnings?(): Promise<Problem[]>;
  /** The problem in a campaign's component that made a page of the live preview fail, if one did. */
  problemOf?(error: unknown): Problem | undefined;
  /** The use of a component that is being tried out. */
  tried?: ComponentUse;
  /** The theme that the live preview was asked to show this page in, with `?theme=`. */
  triedTheme?: ThemeName;
  /** Called for each page that a build makes. */
  pageMade?(): void;
}
