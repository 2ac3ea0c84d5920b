import type { Rule } from '../edition/model.ts';

/** What the issue of its current version did to a rule. */
export function lastAct({ repealed, versions }: Rule): 'Repealed' | 'Revised' | 'Set' {
  if (repealed) return 'Repealed';
  return versions.length > 1 ? 'Revised' : 'Set';
}
