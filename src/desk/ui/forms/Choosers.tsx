import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api, json } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { Field } from '../controls/Field.tsx';
import { useAction } from '../controls/use-action.ts';
import { useLoad } from '../controls/use-load.ts';
import { uploadPicture } from '../requests.ts';
import { languageChoices } from './choices.ts';
import { Select, type SelectProps } from './Select.tsx';
import type { Choice } from './use-form.ts';

type Props = Omit<SelectProps, 'choices'>;

/** A language that the site speaks, or the code of any other. */
export function LanguageChooser({ hint, error, ...field }: Props): JSX.Element {
  const { value, onChange } = field;
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || (!!value && !languageChoices.some(([code]) => code === value));
  function choose(code: string): void {
    setWantsOther(code === 'other');
    if (code !== 'other') onChange(code);
  }
  return (
    <>
      <Select
        label={field.label}
        value={isOther ? 'other' : value || 'en'}
        choices={[...languageChoices, ['other', 'Another…']]}
        onChange={choose}
      />
      {isOther && (
        <Field label="Its code" hint={hint} error={error}>
          {(control) => (
            <input
              {...control}
              value={value}
              onInput={({ currentTarget }) => (setWantsOther(true), onChange(currentTarget.value))}
            />
          )}
        </Field>
      )}
    </>
  );
}

/** One item of the menu. Its choices are fetched again when it is used, as a kind may have just been added. */
export function MenuChooser(field: Props): JSX.Element {
  const { value: choices = [], reload } = useLoad(() => json(api.names.menu.$get()), []);
  return (
    <div class="menu-chooser" onFocusIn={reload}>
      <Select {...field} choices={[['', 'Choose…'], ...(choices as Choice[])]} />
    </div>
  );
}

/** One of the campaign's pictures, or a new one, which is named after `title`. */
export function PictureChooser({ title, ...field }: Props & { title: string }): JSX.Element {
  const { value: pictures = [], reload } = useLoad(() => json(api.names.pictures.$get()), []);
  const { isBusy, error, run } = useAction();
  const input = useRef<HTMLInputElement>(null);
  // The form may have changed by the time that a large picture is in.
  const latest = useRef(field);
  latest.current = field;

  async function add(file: File): Promise<void> {
    const link = await uploadPicture(file, title);
    latest.current.onChange(link);
    reload();
  }
  function onChosen(): void {
    const [file] = input.current!.files!;
    input.current!.value = '';
    if (file) run(() => add(file));
  }
  return (
    <div class="picture-chooser">
      <Select {...field} choices={[['', 'None'], ...pictures.map((each): Choice => [each, each])]} />
      <button type="button" disabled={isBusy} onClick={() => input.current!.click()}>
        {isBusy ? 'Adding…' : 'Add from this computer'}
      </button>
      <input ref={input} type="file" accept="image/*" hidden onChange={onChosen} />
      <Failure error={error} />
    </div>
  );
}
