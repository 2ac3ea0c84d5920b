import type { JSX } from 'preact';
import { settingsRegion } from '../../../authoring/forms/form-text.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import { api, json } from '../api.ts';
import { openDocument, type PageDocument } from '../saving/document.ts';
import { SaveNotices, SaveStatus } from '../saving/SaveStatus.tsx';
import { Failure } from '../shared/Failure.tsx';
import { useLoad } from '../shared/use-load.ts';
import { FormOrText } from './FormOrText.tsx';
import { Fields } from './Parts.tsx';
import { useForm } from './use-form.ts';

/** The campaign's settings. */
export function Settings(): JSX.Element {
  const { value, error } = useLoad(async () => {
    const { settings, settingsFile } = await json(api.forms.$get());
    return { shape: settings as Shape, document: await openDocument(settingsFile) };
  }, []);
  return (
    <div class="settings">
      <div class="list-head">
        <h1>Settings</h1>
        {value && <SaveStatus document={value.document} />}
      </div>
      {value ? <SettingsForm {...value} /> : <Failure error={error} />}
    </div>
  );
}

function SettingsForm({ document, shape }: { document: PageDocument; shape: Shape }): JSX.Element {
  const form = useForm(document, settingsRegion, shape);
  // Single boxes come before the long lists.
  const isText = (name: string): number => Number(shape.fields![name]!.type === 'text');
  const names = Object.keys(shape.fields!).sort((a, b) => isText(b) - isText(a));
  return (
    <>
      <SaveNotices document={document} />
      <FormOrText form={form}>{() => <Fields form={form} shape={shape} path={[]} only={names} />}</FormOrText>
    </>
  );
}
