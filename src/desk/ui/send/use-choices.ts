import { useState } from 'preact/hooks';
import type { Channel } from '../../../publishing/send/steps.ts';

/** Where a sending goes, unless that is left as it usually is, and the GM's own words for Discord. */
type Choices = Partial<Record<Channel, boolean>> & { message?: string };

/** The choices for one issue, or for a correction. This tab keeps them through a reload, or a visit to mend the text. */
export function useChoices(issue = ''): [Choices, (change: Choices) => void] {
  const name = `questcrier:sending:${issue}`;
  const [choices, setChoices] = useState((): Choices => {
    try {
      return JSON.parse(sessionStorage.getItem(name) ?? '{}');
    } catch {
      return {};
    }
  });
  function choose(change: Choices): void {
    const next = { ...choices, ...change };
    setChoices(next);
    try {
      sessionStorage.setItem(name, JSON.stringify(next));
    } catch {
      // Without storage they last as long as the screen.
    }
  }
  return [choices, choose];
}
