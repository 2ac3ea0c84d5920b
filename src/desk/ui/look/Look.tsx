import type { JSX } from 'preact';
import { settingsRegion } from '../../../authoring/forms/form-text.ts';
import { Failure } from '../controls/Failure.tsx';
import { FormOrText } from '../forms/FormOrText.tsx';
import { Fields } from '../forms/Parts.tsx';
import { useForm } from '../forms/use-form.ts';
import { useSettings, type OpenSettings } from '../forms/use-settings.ts';
import { linkTo } from '../route.ts';
import { SaveNotices, SaveStatus } from '../saving/SaveStatus.tsx';
import { siteOnly } from '../send/Send.tsx';
import { Accent } from './Accent.tsx';
import './look.css';
import { OwnStyles } from './OwnStyles.tsx';
import { Themes } from './Themes.tsx';

/** The settings that decide how the site looks, beside the front page in each theme. */
export function Look(): JSX.Element {
  const { value, error } = useSettings();
  return value ? <LookForm {...value} /> : <Failure error={error} />;
}

function LookForm({ document, shape }: OpenSettings): JSX.Element {
  const form = useForm(document, settingsRegion, shape);
  return (
    <div class="look">
      <div class="list-head">
        <h1>Look</h1>
        <SaveStatus document={document} />
      </div>
      <Themes form={form} />
      <div class="look-controls">
        <SaveNotices document={document} />
        <FormOrText form={form}>
          {() => (
            <>
              <Accent form={form} shape={shape.fields!['accent']!} path={['accent']} />
              <Fields form={form} shape={shape} path={[]} only={['logo', 'banner']} />
            </>
          )}
        </FormOrText>
        <p>
          Players see the new look with your next issue, or when you{' '}
          <a href={linkTo('send', siteOnly)}>update the site</a>.
        </p>
        <OwnStyles />
      </div>
    </div>
  );
}
