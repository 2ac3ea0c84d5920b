import type { JSX } from 'preact';
import { api } from '../../api.ts';
import { AccountForm, type FormProps, SecretField } from './AccountForm.tsx';

export function Discord(props: FormProps): JSX.Element {
  const isSaved = Boolean(props.saved.discord);
  const save = async (typed: (name: string) => string): Promise<unknown> =>
    (isSaved && !typed('webhook')) || api.accounts.discord.$put({ json: { webhook: typed('webhook') } });
  return (
    <AccountForm {...props} service="discord" button="Check and save" save={save}>
      <p>
        A <em>webhook</em> is a private address that lets Questcrier post in one channel. Saving it posts
        nothing.
      </p>
      <ol>
        <li>
          In Discord, point at the channel and press its cog, <strong>Edit Channel</strong>. If there is no
          cog, ask the server’s owner to do these steps.
        </li>
        <li>
          Choose <strong>Integrations</strong>, then <strong>Webhooks</strong> and{' '}
          <strong>New Webhook</strong>.
        </li>
        <li>
          Open the new one and give it a name for players to see. Press <strong>Copy Webhook URL</strong>, and
          paste it here.
        </li>
      </ol>
      <SecretField label="Webhook address" name="webhook" isSaved={isSaved} />
    </AccountForm>
  );
}
