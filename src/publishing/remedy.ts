import { Refusal } from '../base/problems.ts';

/**
 * What would get past a refusal: setting a service up anew, replacing another campaign's site, or sending once more
 * what may have arrived. The desk offers it as a button, and the terminal names a command or option.
 */
export const remedies = ['github', 'mail', 'discord', 'replace', 'resend'] as const;
export type Remedy = (typeof remedies)[number];

export class RemediableRefusal extends Refusal {
  readonly remedy: Remedy;

  constructor(remedy: Remedy, message: string) {
    super(message);
    this.remedy = remedy;
  }
}
