import type { RuleVersion } from '../model.ts';
import { actOf } from './acts.ts';

interface RuleNotes {
  standing: 'Rule' | 'Revised rule' | 'Repealed';
  /** Empty, or such as " by Ann", to follow `standing`. */
  credit: string;
  change?: string;
  /** For a version that no longer holds. */
  warning?: string;
}

export const changeLabel = 'What changed: ';

/** What stands under a printed rule's heading, in every format. */
export function notesOn(version: RuleVersion): RuleNotes {
  const { rule, author, change } = version;
  return {
    standing: ({ Set: 'Rule', Revised: 'Revised rule', Repealed: 'Repealed' } as const)[actOf(version)],
    credit: author ? ` by ${author}` : '',
    change: change && changeLabel + change,
    warning:
      version === rule.current
        ? undefined
        : `This rule has since been ${rule.repealed ? 'repealed' : 'revised'}`,
  };
}

/** The words of the notice on a version that no longer holds. `link` leads to the rule as it is today. */
export function outOfDateNotice(version: RuleVersion): { warning: string; when: string; link: string } {
  const { issue, repealed } = version.rule;
  return {
    warning: notesOn(version).warning ?? '',
    when: issue ? ` (${issue.label}).` : '.',
    link: repealed ? 'See the repeal' : 'Read the current rule',
  };
}
