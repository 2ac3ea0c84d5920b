import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blank, valueAt } from '../../../authoring/forms/form-value.ts';
import { api, json } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { TextBox, type PartProps } from './Controls.tsx';
import { Select } from './Select.tsx';
import { ErrorAt } from './Parts.tsx';
import { errorAt, type Choice } from './use-form.ts';

const atOnce = 20;
const views: Choice[] = [
  ['all', 'All wordings'],
  ['own', 'Those I have changed'],
  ['usual', 'Those I haven’t'],
];

const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** All that the site says, to search and reword. An emptied box gives the usual wording back. */
export function Words({ form, shape, path }: PartProps): JSX.Element {
  const lang = valueAt(form.value!, ['lang']).text.trim() || 'en';
  const { value: usual = [], error } = useLoad(() => json(api.forms.words.$get({ query: { lang } })), [lang]);
  const { items } = valueAt(form.value!, path);
  const places = new Map(items.map(({ name = '' }, place) => [name.replaceAll("'", '’'), place]));
  const own = new Map([...places].map(([wording, place]) => [wording, items[place]!.text]));

  // Rows are chosen by how things stood when the list was asked for, so that none moves while it is typed in.
  const [asked, setAsked] = useState({ query: '', view: 'all', most: atOnce, own });
  const ask = (change: Partial<typeof asked>): void => setAsked({ ...asked, most: atOnce, own, ...change });

  const usualFor = new Map(usual);
  const query = plain(asked.query.trim());
  const found = [...new Set([...asked.own.keys(), ...usualFor.keys(), ...places.keys()])]
    .filter((wording) => asked.view === 'all' || asked.own.has(wording) === (asked.view === 'own'))
    .filter((wording) =>
      plain([wording, usualFor.get(wording), asked.own.get(wording)].join('\n')).includes(query),
    )
    .sort((a, b) => (query ? a.length - b.length : 0));
  const problemWith = (wording: string): string | undefined =>
    errorAt(form, [...path, places.get(wording) ?? -1]);
  const inView = new Set([...found.slice(0, asked.most), ...[...places.keys()].filter(problemWith)]);

  function reword(wording: string, text: string): void {
    const place = places.get(wording);
    if (place === undefined)
      form.change(path, { items: [...items, { ...blank, changed: true, name: wording, text }] });
    else if (text) form.change([...path, place], { text });
    else form.change(path, { items: items.toSpliced(place, 1) });
  }

  return (
    <fieldset class="form-section words">
      <legend>{shape.title}</legend>
      <p class="meta">{shape.description}</p>
      <ErrorAt form={form} path={path} />
      <Failure error={error} />
      <div class="form-row">
        <TextBox
          label="Find a wording"
          placeholder="Such as issue"
          value={asked.query}
          onChange={(query) => ask({ query })}
        />
        <Select label="Show" value={asked.view} choices={views} onChange={(view) => ask({ view })} />
      </div>
      <p class="meta" role="status">
        {found.length} found. You have changed {items.length} of {usual.length}.
      </p>
      {[...inView].map((wording) => (
        <TextBox
          key={wording}
          label={wording}
          hint={usualFor.has(wording) || usual.length === 0 ? undefined : 'Empty this box to take it out.'}
          long={wording.length > 70}
          placeholder={usualFor.get(wording)}
          value={own.get(wording) ?? ''}
          error={problemWith(wording)}
          onChange={(text) => reword(wording, text)}
        />
      ))}
      {found.length > asked.most && (
        <button
          type="button"
          class="quiet"
          onClick={() => setAsked({ ...asked, most: asked.most + 5 * atOnce })}
        >
          Show more
        </button>
      )}
    </fieldset>
  );
}
