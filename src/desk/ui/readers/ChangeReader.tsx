import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActionDialog } from '../actions/ActionDialog.tsx';
import { api, json } from '../api.ts';
import { useLoad } from '../controls/use-load.ts';
import { TextBox } from '../forms/Controls.tsx';

interface Props {
  /** Without one, a reader is added. */
  name?: string;
  onClose(): void;
}

function Naming({ name, onClose }: Props): JSX.Element {
  const [to, setTo] = useState(name ?? '');
  return (
    <ActionDialog
      title={name ? `Rename ${name}` : 'Add a reader'}
      button={name ? 'Rename' : 'Add'}
      action={() => api.readers.change.$post({ json: { from: name, to } })}
      onClose={onClose}
    >
      <TextBox
        label="Name"
        hint={
          name &&
          'Their link keeps working, and all that is for them follows. For a different person, add a reader instead.'
        }
        autofocus
        value={to}
        onChange={setTo}
      />
    </ActionDialog>
  );
}

function Removal({ name, onClose }: Required<Props>): JSX.Element {
  const { value } = useLoad(() => json(api.readers.share.$get({ query: { name } })), []);
  return (
    <ActionDialog
      title={`Remove ${name}`}
      button={`Remove ${name}`}
      action={() => api.readers.change.$post({ json: { from: name } })}
      onClose={onClose}
    >
      <p>
        Their link stops working when you next put the site online. They keep what they have already read.
      </p>
      <p>
        {value?.has && `They have ${value.has} that not everyone has. `}What is for them alone becomes secret,
        for you only. Other readers keep what is theirs.
      </p>
    </ActionDialog>
  );
}

/** The buttons that rename and remove a reader, or without a name the one that adds one. */
export function ChangeReader({ name }: Pick<Props, 'name'>): JSX.Element {
  const [open, setOpen] = useState<'naming' | 'removal'>();
  const close = (): void => setOpen(undefined);
  return (
    <div class="change-reader">
      <button
        type="button"
        class="quiet"
        aria-label={name && `Rename ${name}`}
        onClick={() => setOpen('naming')}
      >
        {name ? 'Rename' : '+ Add a reader'}
      </button>
      {name && (
        <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => setOpen('removal')}>
          Remove
        </button>
      )}
      {open === 'naming' && <Naming name={name} onClose={close} />}
      {open === 'removal' && <Removal name={name!} onClose={close} />}
    </div>
  );
}
