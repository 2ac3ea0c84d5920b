import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { providerOf } from '../../../../publishing/mail/providers.ts';
import { api } from '../../api.ts';
import { Field } from '../../controls/Field.tsx';
import { AccountForm, type FormProps, Outside, SecretField } from './AccountForm.tsx';

export function Mail(props: FormProps): JSX.Element {
  const { mail } = props.saved;
  const [from, setFrom] = useState(mail?.from ?? '');
  const provider = providerOf(from);
  const kept = from === mail?.from ? mail : undefined;
  const asksServer = from.includes('@') && (!provider || (kept && kept.host !== provider.host));
  function save(typed: (name: string) => string): Promise<unknown> {
    const server = { host: typed('host'), port: typed('port'), user: typed('user') };
    return api.accounts.mail.$put({
      json: { ...server, from, players: typed('players'), password: typed('password') },
    });
  }
  return (
    <AccountForm {...props} service="mail" button="Check and save" save={save}>
      <p>
        Each player gets the issue from your own address, and sees no one else’s. Saving this sends nothing.
      </p>
      <Field label="Your e-mail address">
        {(control) => (
          <input
            {...control}
            value={from}
            inputMode="email"
            autocomplete="email"
            onInput={({ currentTarget }) => setFrom(currentTarget.value)}
          />
        )}
      </Field>
      {asksServer ? (
        <>
          <p>
            Your mail provider’s help pages give these details under “SMTP” or “outgoing mail”. Outlook and
            Hotmail don’t let programs send with a password, so use another address if you have one of theirs.
          </p>
          <Field label="Outgoing server" hint="Such as smtp.example.org">
            {(control) => <input {...control} name="host" defaultValue={kept?.host} spellcheck={false} />}
          </Field>
          <Field label="Port" hint="Usually 587 or 465">
            {(control) => (
              <input {...control} name="port" defaultValue={String(kept?.port ?? 587)} inputMode="numeric" />
            )}
          </Field>
          <Field label="User name" hint="Leave it empty if you sign in with your address.">
            {(control) => <input {...control} name="user" defaultValue={kept?.user} autocomplete="off" />}
          </Field>
        </>
      ) : (
        provider && (
          <p>
            {provider.name} needs an <em>app password</em>, made for Questcrier, in place of your usual one.
            Open <Outside href={provider.link}>your {provider.name} account</Outside>. {provider.steps}
          </p>
        )
      )}
      <SecretField label={provider ? 'App password' : 'Password'} name="password" isSaved={Boolean(kept)} />
      <Field
        label="The players’ addresses"
        hint="One on each line, or with commas between them. Readers whose invitation has an address are mailed too."
      >
        {(control) => (
          <textarea
            {...control}
            name="players"
            rows={5}
            defaultValue={mail?.players.join('\n')}
            spellcheck={false}
          />
        )}
      </Field>
    </AccountForm>
  );
}
