import { stringify } from 'yaml';

/** A page's file. Fields with nothing in them are left out, but for an empty text, which is for the GM to fill in. */
export function pageText(
  fields: Record<string, string | string[] | boolean | Record<string, string | string[]> | undefined>,
  body: string,
): string {
  const given = Object.entries(fields).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  const yaml = stringify(Object.fromEntries(given), { lineWidth: 0, blockQuote: false });
  return `---\n${yaml.replace(/^(\w+:| {2}\S.*:) ""$/gm, '$1')}---\n\n${body.replace(/^\n+/, '')}`;
}
