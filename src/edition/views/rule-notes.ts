import type { RuleVersion } from '../model.ts';
import { actOf } from './acts.ts';

interface RuleNotes {
  /** "Rule", "Revised rule" or "Repealed". */
  standing: string;
  /** Empty, or such as " by Ann", to follow `standing`. */
  credit: string;
  change?: string;
  /** For a version that no longer holds. */
  warning?: string;
}

/** What stands under a printed rule's heading, in every format. */
export function notesOn(version: RuleVersion): RuleNotes {
  const { rule, author, change } = version;
  const { t } = rule;
  const warning = rule.repealed
    ? t('This rule has since been repealed')
    : t('This rule has since been revised');
  return {
    standing: { Set: t('Rule'), Revised: t('Revised rule'), Repealed: t('Repealed') }[actOf(version)],
    credit: author ? ` ${t('by {author}', { author })}` : '',
    change: change && `${t('What changed:')} ${change}`,
    warning: version === rule.current ? undefined : warning,
  };
}

/** The words of the notice on a version that no longer holds. `link` leads to the rule as it is today. */
export function outOfDateNotice(version: RuleVersion): { warning: string; when: string; link: string } {
  const { issue, repealed, t } = version.rule;
  return {
    warning: notesOn(version).warning ?? '',
    when: issue ? ` (${issue.label}).` : '.',
    link: repealed ? t('See the repeal') : t('Read the current rule'),
  };
}
