import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { Invitation } from '../../../publishing/invite.ts';
import type { KeyChanges } from '../../../publishing/key-file.ts';
import { api, json } from '../api.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Field } from '../controls/Field.tsx';
import { useAction } from '../controls/use-action.ts';

interface Props {
  first: Invitation;
  onChange(): void;
  onClose(): void;
}

/** One reader's link and QR code, with their e-mail address and the way to take the link back. */
export function InvitationDialog({ first, onChange, onClose }: Props): JSX.Element {
  const [{ name, link, fault }, setInvitation] = useState(first);
  const [email, setEmail] = useState(first.email ?? '');
  const [news, setNews] = useState(first.isNew ? 'This link works once you have published the site.' : '');
  const [isRenewing, setRenewing] = useState(false);
  const { run, error } = useAction();
  const change = (changes: KeyChanges, done: string): void =>
    run(async () => {
      setNews('');
      setInvitation(await json(api.readers.invite.$post({ json: { name, ...changes } })));
      setNews(done);
      setRenewing(false);
      onChange();
    });
  const copy = (): void => run(() => navigator.clipboard.writeText(link).then(() => setNews('Link copied.')));
  const saveEmail = (event: Event): void => {
    event.preventDefault();
    change({ email }, email.trim() ? 'Address saved.' : 'Address removed.');
  };
  const renew = (): void =>
    change({ renew: true }, 'This is the new link. It takes over once you have published the site.');
  const code = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
  return (
    <Dialog title={`${name}’s link`} onClose={onClose}>
      {fault ? <p class="notice">{fault}</p> : <img class="qr-code" src={code} alt="The link as a QR code" />}
      <Field label="Link" hint={`Send it to ${name} alone: whoever has it can read what is for ${name}.`}>
        {(control) => (
          <div class="with-button">
            <input
              {...control}
              readOnly
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <button type="button" class="primary" onClick={copy}>
              Copy
            </button>
          </div>
        )}
      </Field>
      <form onSubmit={saveEmail}>
        <Field label="E-mail address" hint={`Issues mailed here are from ${name}’s own edition.`}>
          {(control) => (
            <div class="with-button">
              <input
                {...control}
                inputMode="email"
                value={email}
                onInput={({ currentTarget }) => setEmail(currentTarget.value)}
              />
              <button>Save</button>
            </div>
          )}
        </Field>
      </form>
      <Failure error={error} />
      <p role="status">{news}</p>
      {isRenewing && (
        <p>The old link will open nothing that you publish from now on. This can’t be undone.</p>
      )}
      <p class="actions">
        <button type="button" onClick={isRenewing ? renew : () => setRenewing(true)}>
          {isRenewing ? 'Yes, replace it' : 'Replace this link…'}
        </button>
        {isRenewing && (
          <button type="button" class="quiet" onClick={() => setRenewing(false)}>
            Keep it
          </button>
        )}
      </p>
    </Dialog>
  );
}
