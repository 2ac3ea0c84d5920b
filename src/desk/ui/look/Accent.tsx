import type { JSX } from 'preact';
import { valueAt } from '../../../authoring/forms/form-value.ts';
import { Field } from '../controls/Field.tsx';
import type { PartProps } from '../forms/Controls.tsx';
import { errorAt } from '../forms/use-form.ts';

const swatches = {
  Oxblood: '#7a1f1f',
  Rust: '#b4500f',
  Gold: '#a67c00',
  Forest: '#23703a',
  Teal: '#0f7177',
  Navy: '#234a94',
  Plum: '#73308a',
};

/** A colour picker takes only `#rrggbb`, which is how a canvas gives any colour back. */
function asHex(colour: string): string {
  const pen = document.createElement('canvas').getContext('2d')!;
  pen.fillStyle = '#808080';
  pen.fillStyle = colour;
  return pen.fillStyle.startsWith('#') ? pen.fillStyle : '#808080';
}

/** A colour that is typed, picked, or taken from a few that suit every theme. */
export function Accent({ form, shape, path }: PartProps): JSX.Element {
  const { text } = valueAt(form.value!, path);
  const set = (text: string): void => form.change(path, { text });
  return (
    <Field label={shape.title} hint={shape.description} error={errorAt(form, path)}>
      {(control) => (
        <div class="accent">
          <input
            type="color"
            aria-label="Pick a colour"
            value={asHex(text)}
            onChange={({ currentTarget }) => set(currentTarget.value)}
          />
          <input
            {...control}
            value={text}
            placeholder="The theme’s own"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => set(currentTarget.value)}
          />
          <button type="button" class="quiet" disabled={!text} onClick={() => set('')}>
            Reset
          </button>
          <div class="swatches">
            {Object.entries(swatches).map(([name, colour]) => (
              <button
                type="button"
                aria-label={name}
                title={name}
                aria-pressed={text === colour}
                style={{ background: colour }}
                onClick={() => set(colour)}
              />
            ))}
          </div>
        </div>
      )}
    </Field>
  );
}
