import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Invitation } from '../../../publishing/invite.ts';
import { api, json } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import { useLoad } from '../controls/use-load.ts';
import { useEvents } from '../events.ts';
import { linkTo } from '../route.ts';
import { ChangeReader } from './ChangeReader.tsx';
import { InvitationDialog } from './InvitationDialog.tsx';
import './readers.css';

/** Who has a link of their own. */
export function Readers(): JSX.Element {
  const { value, error, reload } = useLoad(() => json(api.readers.$get()), []);
  useEvents(({ type }) => type !== 'disconnected' && reload());
  const [shown, setShown] = useState<Invitation>();
  const action = useAction();
  const show = (name: string): void =>
    action.run(async () => {
      setShown(await json(api.readers.invite.$post({ json: { name } })));
      reload();
    });
  return (
    <>
      <h1>Readers</h1>
      <Failure error={error ?? action.error} />
      {value && (
        <p>
          {value.isPrivate
            ? 'The site is private: only a reader’s own link opens it.'
            : 'The site is public. A reader’s own link also opens what you have written for them alone.'}{' '}
          Make the site {value.isPrivate ? 'public' : 'private'} in{' '}
          <a href={linkTo('settings')}>the settings</a>.
        </p>
      )}
      {value?.readers.length === 0 && <p class="meta">There are no readers yet.</p>}
      <ul class="readers">
        {value?.readers.map(({ name, email, isInvited }) => (
          <li key={name}>
            <strong>{name}</strong>
            <span class="meta">{isInvited ? (email ?? 'No e-mail address') : 'Not invited yet'}</span>
            <button type="button" class={isInvited ? '' : 'primary'} onClick={() => show(name)}>
              {isInvited ? `Show ${name}’s link` : `Invite ${name}`}
            </button>
            <ChangeReader name={name} />
          </li>
        ))}
      </ul>
      <ChangeReader />
      {shown && <InvitationDialog first={shown} onChange={reload} onClose={() => setShown(undefined)} />}
    </>
  );
}
