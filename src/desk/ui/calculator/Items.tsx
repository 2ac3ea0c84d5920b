import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { blank, isBlank, valueAt, type FormValue } from '../../../authoring/forms/form-value.ts';
import type { Trial } from '../../../authoring/try-calculator.ts';
import { TextBox, TextPart, type PartProps } from '../forms/Controls.tsx';
import { Select } from '../forms/Select.tsx';
import { Fields, List, NameBox } from '../forms/Parts.tsx';
import { errorAt, type Choice } from '../forms/use-form.ts';
import { isUsed, nameFrom, namesIn, tableOf } from './names.ts';

type Props = PartProps & { tables: Trial['tables'] };

const words = (text: string): FormValue => ({ ...blank, text, changed: true });

/** A new item's name follows its label, until the GM changes the name or uses it. */
function Naming({ form, path }: Props): JSX.Element {
  const item = valueAt(form.value!, path);
  const label = valueAt(item, ['label']);
  function relabel(text: string): void {
    const { name = '' } = item;
    const follows = !name || (!item.written && name === nameFrom(label.text) && !isUsed(name, form.value!));
    form.change(path, {
      name: follows ? nameFrom(text) : name,
      fields: { ...item.fields, label: { ...label, text, changed: true } },
    });
  }
  return (
    <>
      <TextBox
        label="Label"
        value={label.text}
        error={errorAt(form, [...path, 'label'])}
        onChange={relabel}
      />
      <NameBox form={form} path={path} label="Name in formulas" />
    </>
  );
}

const others = ({ shape }: Props, drawn: string[]): string[] =>
  Object.keys(shape.fields!).filter((key) => !['label', ...drawn].includes(key));

/** Each kind of input, with the fields that no other kind may have. */
const inputKinds = {
  'A number': ['min', 'max', 'decimals', 'unit'],
  'Yes or no': [],
  'A choice': ['options'],
  'A row of a table': ['row'],
} satisfies Record<string, string[]>;
type InputKind = keyof typeof inputKinds;

const ticked = { title: 'Starts ticked', description: undefined, yesNo: true, usual: false };

/** A choice or a row that is still to be filled in has an empty item, which isn't written. */
function kindOf(input: FormValue): InputKind {
  const [row, options] = [valueAt(input, ['row']), valueAt(input, ['options'])];
  if (!isBlank(row) || row.items.length > 0) return 'A row of a table';
  if (options.items.length > 0) return 'A choice';
  return /^(yes|no|true|false)$/i.test(valueAt(input, ['default']).text) ? 'Yes or no' : 'A number';
}

export function InputItem(props: Props): JSX.Element {
  const { form, shape, path, tables } = props;
  const input = valueAt(form.value!, path);
  const kind = kindOf(input);
  const particular = Object.values(inputKinds).flat();
  function setKind(chosen: string): void {
    const fields = {
      ...input.fields,
      ...Object.fromEntries([...particular, 'default'].map((key) => [key, words('')])),
    };
    if (chosen === 'Yes or no') fields['default'] = words('no');
    if (chosen === 'A choice') fields['options'] = { ...words(''), items: [blank, blank] };
    if (chosen === 'A row of a table') fields['row'] = { ...words(tables[0]?.name ?? ''), items: [blank] };
    form.change(path, { fields });
  }
  const choose = (key: string, choices: Choice[], hint?: string): JSX.Element => (
    <Select
      label={shape.fields![key]!.title}
      {...{ choices, hint }}
      error={errorAt(form, [...path, key])}
      value={valueAt(input, [key]).text}
      onChange={(text) => form.change([...path, key], { text })}
    />
  );
  const startAt = (names: string[]): JSX.Element =>
    choose('default', [['', 'The first'], ...names.map((name): Choice => [name, name])]);
  const options = valueAt(input, ['options']).items.flatMap(({ name, text }) => (name ?? text).trim() || []);
  const noTable = tables.length === 0 ? 'Put a table in the page first, and give it a name.' : undefined;
  const common = others(props, [...particular, 'default']);
  return (
    <>
      <Naming {...props} />
      <div class="form-row whole">
        <Select
          label="It is"
          value={kind}
          choices={Object.keys(inputKinds).map((each) => [each, each])}
          onChange={setKind}
        />
        {kind === 'A number' &&
          ['default', 'min', 'max'].map((key) => (
            <TextPart key={key} form={form} shape={shape.fields![key]!} path={[...path, key]} />
          ))}
        {kind === 'Yes or no' && (
          <TextPart
            form={form}
            shape={{ ...shape.fields!['default']!, ...ticked }}
            path={[...path, 'default']}
          />
        )}
        {kind === 'A choice' && startAt(options)}
        {kind === 'A row of a table' &&
          choose(
            'row',
            tables.map(({ name }) => [name, name]),
            noTable,
          )}
        {kind === 'A row of a table' && startAt(tableOf(input, tables)?.rows ?? [])}
      </div>
      {kind === 'A choice' && (
        <List form={form} shape={shape.fields!['options']!} path={[...path, 'options']} />
      )}
      <Fields {...props} only={kind === 'A number' ? ['unit', 'decimals', ...common] : common} />
    </>
  );
}

export function RollItem(props: Props): JSX.Element {
  return (
    <>
      <Naming {...props} />
      <Fields {...props} only={others(props, [])} />
    </>
  );
}

/** A result or a step, with a button for each name that its formula can use. */
export function ValueItem(props: Props): JSX.Element {
  const { form, shape, path, tables } = props;
  const own = valueAt(form.value!, path).name;
  const area = useRef<HTMLDivElement>(null);
  function insert(name: string): void {
    const box = area.current!.querySelector('textarea')!;
    box.setRangeText(name, box.selectionStart, box.selectionEnd, 'end');
    box.focus();
    form.change([...path, 'formula'], { text: box.value });
  }
  const description = 'Such as strength * 3 + if(roped, 20, 0), or chance(roll <= 45).';
  return (
    <>
      <Naming {...props} />
      <div class="whole formula" ref={area}>
        <TextPart
          form={form}
          shape={{ ...shape.fields!['formula']!, description }}
          path={[...path, 'formula']}
        />
        <div role="group" aria-label="Put in the formula">
          {namesIn(form.value!, tables)
            .filter((name) => name !== own)
            .map((name) => (
              <button type="button" class="quiet" onClick={() => insert(name)}>
                {name}
              </button>
            ))}
        </div>
      </div>
      <Fields {...props} only={others(props, ['formula'])} />
    </>
  );
}
