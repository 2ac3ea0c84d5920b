import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';

export type XmlElement = ReturnType<typeof x>;

export function xmlDocument(root: XmlElement): string {
  // The library drops the control characters that XML forbids, but not these two, and leaves "]]>" unescaped.
  const xml = toXml(root)
    .replace(/[\ufffe\uffff]/g, '')
    .replaceAll(']]>', ']]&gt;');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}
