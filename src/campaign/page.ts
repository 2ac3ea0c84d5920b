import type { PageKind, PlainKind } from '../base/kinds.ts';
import type { Config } from './config.ts';
import type { FieldPath } from './fields.ts';
import type { Components } from './dialect/component.ts';
import type { IssueFields, PlainFields, RuleFields } from './front-matter.ts';
import type { Place, Problem } from '../base/problems.ts';

interface Source<Kind extends PageKind, Fields> {
  kind: Kind;
  id: string;
  /** Relative to the campaign folder, with forward slashes. */
  file: string;
  /** The whole file, without a byte order mark and with `\n` line ends. */
  text: string;
  /** Where in `text` the front matter is over. */
  bodyStart: number;
  fields: Fields;
  /** Whether it has none of our fields, which makes it a draft. */
  isNote: boolean;
  /** What made it secret, if no field did: `the tag "private"`, say. */
  privateSign?: string;
  placeOf(...path: FieldPath): Place;
  /** The campaign's own tags. */
  components?: Components;
  /** Whether `text` is made of facts, whose values are one line each. */
  isFacts?: boolean;
}

export type SourceIssue = Source<'issue', IssueFields>;
export type SourceRule = Source<'rule', RuleFields>;
export type SourcePlainPage = Source<PlainKind, PlainFields>;

/** A page as the GM wrote it, secrets and all. It stays the same object until its file changes. */
export type SourcePage = SourceIssue | SourceRule | SourcePlainPage;

/** `content/theme.css`, comments and all. */
export interface Stylesheet {
  file: string;
  text: string;
}

export interface Campaign {
  /** The campaign folder, as an absolute path. */
  root: string;
  config: Config;
  /** The file that `config` is read from. */
  settingsFile: string;
  placeOfSetting(path: FieldPath): Place;
  /** Whether a new line in a `.md` page is one on the site. */
  breaksLines: boolean;
  stylesheet?: Stylesheet;
  pages: SourcePage[];
  components: Components;
  /** The notes, canvases and the like that are never read or published, relative to the campaign folder. */
  unread: string[];
  /** Every other file under `content/` that isn't ignored. */
  attachments: string[];
  problems: Problem[];
}
