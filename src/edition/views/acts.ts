import type { RuleVersion } from '../model.ts';

/** What a version's issue did to its rule. */
export function actOf(version: RuleVersion): 'Set' | 'Revised' | 'Repealed' {
  if (version.repealed) return 'Repealed';
  return version === version.rule.versions[0] ? 'Set' : 'Revised';
}

/** Such as "Revised in Issue 4", in pieces, since `issue` may be a link. */
export function actIn<Part>(version: RuleVersion, issue: Part): (Part | string)[] {
  const { t } = version.rule;
  const act = actOf(version);
  if (act === 'Set') return t.parts('Set in {issue}', { issue });
  return act === 'Revised'
    ? t.parts('Revised in {issue}', { issue })
    : t.parts('Repealed in {issue}', { issue });
}
