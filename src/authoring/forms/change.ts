import { Refusal } from '../../base/problems.ts';
import { configSchema } from '../../campaign/config.ts';
import { schemas } from '../../campaign/front-matter.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { changeFields, readForm, settingsRegion, writeForm } from './form-text.ts';
import type { FormValue } from './form-value.ts';
import { shapeOf } from './shape.ts';

type Change = (value: FormValue) => FormValue;

/** A page's text with a change to its fields. */
export function changePage({ file, kind }: SourcePage, text: string, change: Change): string {
  return changeFields({ file, text }, shapeOf(schemas[kind]), change);
}

/** The text of `campaign.yaml` with a change to its settings. */
export function changeSettings(text: string, change: Change): string {
  const [region, shape] = [settingsRegion(text), shapeOf(configSchema)];
  const value = readForm(text, region, shape);
  if (!value) throw new Refusal('The settings can’t be read. Put them right first.');
  return writeForm(text, region, shape, change(value));
}
