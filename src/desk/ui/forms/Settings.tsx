import type { JSX } from 'preact';
import { settingsRegion } from '../../../authoring/forms/form-text.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import { api, json } from '../api.ts';
import { openDocument, type PageDocument } from '../saving/document.ts';
import { SaveNotices, SaveStatus } from '../saving/SaveStatus.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { FormOrText } from './FormOrText.tsx';
import { Fields, Fold, Part } from './Parts.tsx';
import { useForm } from './use-form.ts';
import { Words } from './Words.tsx';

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
  const fields = Object.entries(shape.fields!);
  const boxes = fields.flatMap(([name, { type }]) => (type === 'text' ? name : []));
  const sections = fields.filter(([name]) => !boxes.includes(name));
  return (
    <>
      <SaveNotices document={document} />
      <FormOrText form={form}>
        {() => (
          <>
            <Fields form={form} shape={shape} path={[]} only={boxes} />
            {sections.map(([name, field]) => (
              <Fold key={name} class="fold" form={form} paths={[[name]]} summary={field.title}>
                {name === 'words' ? (
                  <Words form={form} shape={field} path={[name]} />
                ) : (
                  <Part form={form} shape={field} path={[name]} />
                )}
              </Fold>
            ))}
          </>
        )}
      </FormOrText>
    </>
  );
}
