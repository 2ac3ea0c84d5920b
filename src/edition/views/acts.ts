import type { RuleVersion } from '../model.ts';

/** What a version's issue did to its rule. */
export function actOf(version: RuleVersion): 'Set' | 'Revised' | 'Repealed' {
  if (version.repealed) return 'Repealed';
  return version === version.rule.versions[0] ? 'Set' : 'Revised';
}
