import type { JSX } from 'preact';
import { settingsRegion } from '../../../authoring/forms/form-text.ts';
import { SaveNotices, SaveStatus } from '../saving/SaveStatus.tsx';
import { Failure } from '../controls/Failure.tsx';
import { FormOrText } from './FormOrText.tsx';
import { Fields, Fold, Part } from './Parts.tsx';
import { useForm } from './use-form.ts';
import { useKindRenaming, useSettings, type OpenSettings } from './use-settings.ts';
import { Words } from './Words.tsx';

/** The campaign's settings. */
export function Settings(): JSX.Element {
  const { value, error } = useSettings();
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

function SettingsForm({ document, shape }: OpenSettings): JSX.Element {
  const form = useForm(document, settingsRegion, shape);
  useKindRenaming(document);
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
