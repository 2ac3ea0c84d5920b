import type { Config } from '../../campaign/config.ts';

/** Orders words as the campaign's language does. English is the fallback, so the machine's locale never is. */
export function alphabetically({ lang }: Config): (a: string, b: string) => number {
  try {
    return new Intl.Collator([lang, 'en'], { numeric: true }).compare;
  } catch {
    return new Intl.Collator('en', { numeric: true }).compare;
  }
}
