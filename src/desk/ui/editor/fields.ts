import { changeFields, fieldsRegion, readForm } from '../../../authoring/forms/form-text.ts';
import { withChange } from '../../../authoring/forms/form-value.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';

const only = (name: string): Shape => ({
  type: 'group',
  title: '',
  fields: { [name]: { type: 'text', title: '' } },
});

export function fieldIn(text: string, name: string): string | undefined {
  const region = fieldsRegion(text);
  return region && readForm(text, region, only(name))?.fields[name]?.text;
}

/** A page's text with one field set. One that had no fields becomes a draft. It throws if they can't be read. */
export function withField(
  { file, text }: { file: string; text: string },
  name: string,
  value: string,
): string {
  const page = { file, text: /^\s*---/.test(text) ? text : `---\ndraft: yes\n---\n\n${text}` };
  return changeFields(page, only(name), (fields) => withChange(fields, [name], { text: value }));
}
