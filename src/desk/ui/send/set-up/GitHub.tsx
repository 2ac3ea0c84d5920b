import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tokenPage } from '../../../../publishing/github/guide.ts';
import { api, json } from '../../api.ts';
import { Field } from '../../controls/Field.tsx';
import { AccountForm, type FormProps, Outside, SecretField } from './AccountForm.tsx';

export function GitHub(props: FormProps): JSX.Element {
  const { github, suggestedName } = props.saved;
  const [name, setName] = useState(github?.repository ?? suggestedName);
  const [taken, setTaken] = useState<string>();
  async function save(typed: (name: string) => string): Promise<boolean> {
    const given = { token: typed('token'), name, replace: Boolean(typed('replace')) };
    const { taken } = await json(api.accounts.github.$put({ json: given }));
    setTaken(taken);
    return !taken;
  }
  return (
    <AccountForm {...props} service="github" button={github ? 'Save' : 'Make my site'} save={save}>
      <p>
        GitHub keeps your site online for free, where anyone with the link can read it. Only the players’
        pages go there. It needs a <em>token</em>: a long password that GitHub makes for Questcrier to use.
      </p>
      <ol>
        <li>
          If you have no account, <Outside href="https://github.com/signup">sign up at GitHub</Outside> and
          confirm your e-mail address.
        </li>
        <li>
          Open <Outside href={tokenPage}>GitHub’s form for a new token</Outside>. (It is under Settings,
          Developer settings, Personal access tokens, Tokens (classic).)
        </li>
        <li>
          Under <strong>Note</strong>, type Questcrier. Under <strong>Expiration</strong>, choose how long it
          lasts: after that you will be asked for a new one. See that the box <strong>repo</strong> is ticked.
        </li>
        <li>
          Press <strong>Generate token</strong> at the bottom. Copy the line that starts with ghp_, and paste
          it here.
        </li>
      </ol>
      <SecretField label="Token" name="token" isSaved={Boolean(github)} />
      <Field
        label="Your site’s name"
        hint={`Its address will be like ${github?.owner.toLowerCase() ?? 'your-name'}.github.io/${name}/`}
        error={taken}
      >
        {(control) => (
          <input
            {...control}
            value={name}
            spellcheck={false}
            onInput={({ currentTarget }) => {
              setName(currentTarget.value);
              setTaken(undefined);
            }}
          />
        )}
      </Field>
      {taken && (
        <label class="choice">
          <input type="checkbox" name="replace" /> Use this name anyway, and ask me before that site is
          replaced
        </label>
      )}
    </AccountForm>
  );
}
