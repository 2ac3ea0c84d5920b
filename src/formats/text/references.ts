import type { Issue } from '../../edition/index.ts';
import { obtain } from '../../base/lazy.ts';
import { isAddress, webLink } from '../addresses.ts';
import type { Config } from '../issue.ts';

/** What the text of one issue refers to, numbered in the order first met, for the lists at its end. */
export class References {
  readonly links = new Map<string, number>();
  readonly notes = new Map<string, number>();
  readonly terms = new Map<string, string>();
  readonly issue: Issue;
  readonly config: Config;

  constructor(issue: Issue, config: Config) {
    this.issue = issue;
    this.config = config;
  }

  link(url: string): string {
    return `[${numberIn(this.links, (isAddress(url) && webLink(url, this.config)) || url)}]`;
  }

  note(identifier: string): string {
    return `[*${numberIn(this.notes, identifier)}]`;
  }
}

function numberIn(numbers: Map<string, number>, key: string): number {
  return obtain(numbers, key, () => numbers.size + 1);
}
