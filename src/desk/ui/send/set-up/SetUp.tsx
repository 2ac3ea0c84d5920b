import type { JSX } from 'preact';
import type { Service } from '../../../../publishing/accounts.ts';
import { api, json } from '../../api.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { Failure } from '../../controls/Failure.tsx';
import { useLoad } from '../../controls/use-load.ts';
import { Discord } from './Discord.tsx';
import { GitHub } from './GitHub.tsx';
import { Mail } from './Mail.tsx';

export const serviceNames: Record<Service, string> = { github: 'GitHub', mail: 'e-mail', discord: 'Discord' };

const forms = { github: GitHub, mail: Mail, discord: Discord };

/** The dialog in which one service is set up. */
export function SetUp({
  service,
  onSaved,
  onClose,
}: {
  service: Service;
  onSaved?(): void;
  onClose(): void;
}): JSX.Element {
  const { value: saved, error } = useLoad(() => json(api.accounts.$get()), []);
  const Form = forms[service];
  function done(): void {
    onSaved?.();
    onClose();
  }
  return (
    <Dialog title={`Set up ${serviceNames[service]}`} onClose={onClose}>
      <Failure error={error} />
      {saved && <Form saved={saved} onDone={done} />}
    </Dialog>
  );
}
