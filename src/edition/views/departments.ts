import { addressOf } from '../../base/address.ts';
import { memoize } from '../../base/lazy.ts';
import * as routes from '../../base/routes.ts';
import type { DepartmentConfig } from '../../campaign/config.ts';
import type { Address, Edition } from '../model.ts';
import type { Installment } from './installments.ts';

export interface Department extends DepartmentConfig {
  address: Address;
  /** Series by series, newest first. */
  installments: Installment[];
}

/** The departments that some issue has something in, in the campaign's order. */
export const departmentsOf = memoize(({ config, series }: Edition): Department[] => {
  const issues = series.flatMap(({ issues }) => issues.toReversed());
  return config.departments
    .map((department) => ({
      ...department,
      address: addressOf(routes.department, department),
      installments: issues
        .map((issue) => ({
          issue,
          sections: issue.sections.filter((section) => section.department.id === department.id),
        }))
        .filter(({ sections }) => sections.length > 0),
    }))
    .filter(({ installments }) => installments.length > 0);
});
