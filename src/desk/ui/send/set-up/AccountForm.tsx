import type { ComponentChildren, JSX } from 'preact';
import type { Service, SetUp } from '../../../../publishing/accounts.ts';
import { api } from '../../api.ts';
import { Failure } from '../../controls/Failure.tsx';
import { Field } from '../../controls/Field.tsx';
import { useAction } from '../../controls/use-action.ts';

export interface FormProps {
  saved: SetUp & { suggestedName: string };
  onDone(): void;
}

interface Props extends FormProps {
  service: Service;
  button: string;
  /** Gets each control's text by its name. It gives false to stay open. */
  save(typed: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
}

/** What the three set-ups share: saving, its failure, and forgetting. */
export function AccountForm({ service, saved, button, save, onDone, children }: Props): JSX.Element {
  const { isBusy, error, run } = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    run(async () => (await save((name) => String(data.get(name) ?? ''))) !== false && onDone());
  }
  const forget = (): void => run(() => api.accounts[':service'].$delete({ param: { service } }).then(onDone));
  return (
    <form class="set-up" onSubmit={submit}>
      {children}
      <Failure error={error} />
      <div class="actions">
        <button class="primary" aria-busy={isBusy}>
          {isBusy ? 'Checking…' : button}
        </button>
        {saved[service] && (
          <button type="button" onClick={forget}>
            Stop using it
          </button>
        )}
      </div>
    </form>
  );
}

/** A token or password, which is never shown again once it is saved. */
export function SecretField({
  label,
  name,
  isSaved,
}: {
  label: string;
  name: string;
  isSaved?: boolean;
}): JSX.Element {
  const hint = isSaved
    ? 'One is saved. Leave this empty to keep it.'
    : 'It is kept on this computer alone, outside your campaign’s folder.';
  return (
    <Field label={label} hint={hint}>
      {(control) => <input {...control} name={name} type="password" autocomplete="new-password" />}
    </Field>
  );
}

export function Outside({ href, children }: { href: string; children: ComponentChildren }): JSX.Element {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
