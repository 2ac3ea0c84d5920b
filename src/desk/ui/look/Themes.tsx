import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../../authoring/forms/form-value.ts';
import { themeNames, themes } from '../../../base/themes.ts';
import { Failure } from '../controls/Failure.tsx';
import { capitalised } from '../forms/choices.ts';
import { errorAt, type Form } from '../forms/use-form.ts';
import { usePreview } from '../use-preview.ts';

/** Each theme on the campaign's own front page, which reloads itself after each save. */
export function Themes({ form }: { form: Form }): JSX.Element {
  const { origin, error } = usePreview('gm');
  const [isNight, setNight] = useState(matchMedia('(prefers-color-scheme: dark)').matches);
  const [isPhone, setPhone] = useState(false);
  const chosen = (form.value && valueAt(form.value, ['theme']).text.trim().toLowerCase()) || themeNames[0];
  const slip = errorAt(form, ['theme']);
  return (
    <fieldset class={isPhone ? 'themes on-phones' : 'themes'}>
      <legend class="sr-only">Theme</legend>
      <p class="theme-views">
        <span class="meta">Choose a theme. Each shows your own front page.</span>
        <button type="button" aria-pressed={isNight} onClick={() => setNight(!isNight)}>
          By night
        </button>
        <button type="button" aria-pressed={isPhone} onClick={() => setPhone(!isPhone)}>
          On a phone
        </button>
      </p>
      {slip && <p class="error">{slip}</p>}
      <Failure error={error} />
      <div class="theme-list">
        {themeNames.map((name) => (
          <label key={name}>
            <span class="theme-page" aria-hidden="true">
              {origin ? (
                <iframe
                  key={String(isNight)}
                  inert
                  title={`The front page as ${name}`}
                  src={`${origin}/?by=${isNight ? 'night' : 'day'}&theme=${name}`}
                  sandbox="allow-scripts allow-same-origin"
                />
              ) : (
                <span class="meta">{!error && 'On its way…'}</span>
              )}
            </span>
            <span class="choice">
              <input
                type="radio"
                name="theme"
                checked={!!form.value && name === chosen}
                disabled={!form.value}
                onChange={() => form.change(['theme'], { text: name })}
              />
              {capitalised(name)}
            </span>
            <span class="meta">{themes[name].mood}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
