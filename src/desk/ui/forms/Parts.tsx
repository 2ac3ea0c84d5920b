import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  blank,
  isBlank,
  valueAt,
  writtenPlaces,
  type FormPath,
  type FormValue,
} from '../../../authoring/forms/form-value.ts';
import { capitalised } from './choices.ts';
import { TextBox, TextPart, type PartProps } from './Controls.tsx';
import { ForPart, ReadersPart } from './ReaderParts.tsx';
import { errorAt, hasProblemWithin, type Form } from './use-form.ts';

/** The controls for any shape. */
export function Part(props: PartProps): JSX.Element {
  const { shape } = props;
  if (shape.type === 'text') return <TextPart {...props} />;
  if (shape.names === 'reader')
    return (
      <Section {...props}>{shape.neverEmpty ? <ForPart {...props} /> : <ReadersPart {...props} />}</Section>
    );
  if (shape.type !== 'group') return <List {...props} />;
  return (
    <Section {...props}>
      <Fields {...props} />
    </Section>
  );
}

export function ErrorAt({ form, path }: { form: Form; path: FormPath }): JSX.Element | null {
  const error = errorAt(form, path);
  return error ? (
    <p class="error" role="alert">
      {error}
    </p>
  ) : null;
}

function Section({ form, shape, path, children }: PartProps & { children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="form-section" data-field={path.join()}>
      <legend>{shape.title}</legend>
      {shape.description && <p class="meta">{shape.description}</p>}
      <ErrorAt form={form} path={path} />
      {children}
    </fieldset>
  );
}

interface FoldProps {
  class: string;
  form: Form;
  /** The fields in it. It opens by itself when one has a problem. */
  paths: FormPath[];
  summary: ComponentChildren;
  children: ComponentChildren;
}

export function Fold({ form, paths, summary, children, ...rest }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      {...rest}
      open={isOpen || paths.some((path) => hasProblemWithin(form, path))}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** A group's fields, or `only` some. The rare ones are folded away, with a word on which are filled in. */
export function Fields({ form, shape, path, only }: PartProps & { only?: string[] }): JSX.Element {
  const names = only ?? Object.keys(shape.fields!);
  const rare = names.filter((name) => shape.fields![name]!.rare);
  const filled = rare.filter((name) => !isBlank(valueAt(form.value!, [...path, name])));
  const part = (name: string): JSX.Element => (
    <Part key={name} form={form} shape={shape.fields![name]!} path={[...path, name]} />
  );
  return (
    <>
      {names.filter((name) => !rare.includes(name)).map(part)}
      {rare.length > 0 && (
        <Fold
          class="more"
          form={form}
          paths={rare.map((name) => [...path, name])}
          summary={
            <>
              More <span class="meta">{filled.map((name) => shape.fields![name]!.title).join(' · ')}</span>
            </>
          }
        >
          <div class="form-row">{rare.map(part)}</div>
        </Fold>
      )}
    </>
  );
}

/** The box for the name of a record's item, without which the item can't be written. */
export function NameBox({ form, path, label }: { form: Form; path: FormPath; label: string }): JSX.Element {
  const item = valueAt(form.value!, path);
  const isWritten = writtenPlaces(valueAt(form.value!, path.slice(0, -1))).includes(path.at(-1) as number);
  const why = item.name?.trim()
    ? 'Another has this name, so this one isn’t saved yet.'
    : 'Fill this in, or the rest isn’t saved.';
  return (
    <TextBox
      label={label}
      value={item.name ?? ''}
      error={isWritten || isBlank(item) ? undefined : why}
      onChange={(name) => form.change(path, { name })}
    />
  );
}

/** A list or a record, whose items can be added, moved and removed. `children` draws an item in its own way. */
export function List({
  form,
  shape,
  path,
  children,
}: PartProps & { children?(path: FormPath): JSX.Element }): JSX.Element {
  const { items } = valueAt(form.value!, path);
  const { noun = 'item', keyTitle = 'Name' } = shape;
  const item = shape.item!;
  const isNamed = shape.type === 'record' || items[0]?.name !== undefined;
  const root = useRef<HTMLDivElement>(null);
  const toFocus = useRef<string>();
  useLayoutEffect(() => {
    if (toFocus.current) root.current!.querySelector<HTMLElement>(`:scope > ${toFocus.current}`)?.focus();
    toFocus.current = undefined;
  });
  function set(changed: FormValue[], focus: string): void {
    toFocus.current = focus;
    form.change(path, { items: changed });
  }
  const undo = form.undoAt(path);
  const nth = (index: number): string => `.form-item:nth-child(${index + 1})`;
  const added: FormValue = {
    ...blank,
    changed: true,
    name: isNamed ? '' : undefined,
    items: item.type === 'list' ? [blank] : [],
  };

  const usually = (at: FormPath, title: string): JSX.Element => (
    <>
      {isNamed && <NameBox form={form} path={at} label={keyTitle} />}
      {item.type === 'group' ? (
        <Fields form={form} shape={item} path={at} />
      ) : (
        <Part form={form} shape={item.type === 'text' ? { ...item, title } : item} path={at} />
      )}
    </>
  );
  return (
    <Section form={form} shape={shape} path={path}>
      <div ref={root} class={item.type === 'text' && !isNamed ? 'form-list plain' : 'form-list'}>
        {items.map((each, index) => {
          const [at, name] = [[...path, index], `${noun} ${index + 1}`];
          const title = capitalised(name);
          const moveUp = (): void =>
            set(
              items.toSpliced(index - 1, 2, each, items[index - 1]!),
              `${nth(index - 1)} > .item-tools > :enabled`,
            );
          return (
            <div class="form-item" role="group" aria-label={title}>
              <div class={item.type === 'list' ? 'form-row named-list' : 'form-row'}>
                {item.type === 'group' && <ErrorAt form={form} path={at} />}
                {children?.(at) ?? usually(at, title)}
              </div>
              <div class="item-tools">
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Move ${name} up`}
                  title="Move up"
                  disabled={index === 0}
                  onClick={moveUp}
                >
                  ↑
                </button>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove ${name}`}
                  title="Remove"
                  onClick={() => set(items.toSpliced(index, 1), 'button')}
                >
                  ×
                </button>
              </div>
            </div>
          );
        })}
        <button
          type="button"
          class="quiet add"
          onClick={() => set([...items, added], `${nth(items.length)} :is(input, select, textarea)`)}
        >
          + Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </button>
        {undo && (
          <button type="button" class="quiet" onClick={() => ((toFocus.current = 'button'), undo())}>
            Undo the removal
          </button>
        )}
      </div>
    </Section>
  );
}
