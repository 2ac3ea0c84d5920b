import { withDraftLine } from '../../../authoring/draft-line.ts';
import { changeFields, fieldsRegion, readForm } from '../../../authoring/forms/form-text.ts';
import { withChange } from '../../../authoring/forms/form-value.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import { nameOfFile } from '../../../campaign/page-name.ts';

const only = (name: string): Shape => ({
  type: 'group',
  title: '',
  fields: { [name]: { type: 'text', title: '' } },
});

export function titleIn({ file, text }: { file: string; text: string }): string {
  const region = fieldsRegion(text);
  return (region && readForm(text, region, only('title'))?.fields['title']?.text.trim()) || nameOfFile(file);
}

/** A page's text with one field set. One that had no fields stays a draft. It throws if they can't be read. */
export function withField(
  { file, text }: { file: string; text: string },
  { isNote }: { isNote: boolean },
  name: string,
  value: string,
): string {
  const page = { file, text: isNote || !/^\s*---/.test(text) ? withDraftLine(text, 'yes') : text };
  return changeFields(page, only(name), (fields) => withChange(fields, [name], { text: value }));
}
