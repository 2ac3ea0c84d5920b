/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';

/** What ties a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  'aria-invalid': boolean | undefined;
  'aria-describedby': string | undefined;
}

interface Props {
  id: string;
  label: ComponentChildren;
  hint?: string;
  problem?: string;
  class?: string;
  hidden?: boolean;
  children(controlProps: ControlProps): ComponentChildren;
}

/** The error comes after the control, so that the control doesn't move under a thumb when one appears. */
export function Field({ id, label, hint, problem, hidden, children, ...rest }: Props): JSX.Element {
  const notes = `${id}:notes`;
  return (
    <div class={`field ${rest.class ?? ''}`} hidden={hidden}>
      <label for={id}>{label}</label>
      {children({
        id,
        'aria-invalid': problem ? true : undefined,
        'aria-describedby': hint || problem ? notes : undefined,
      })}
      {(hint || problem) && (
        <div id={notes}>
          {problem && <p class="error">{problem}</p>}
          {hint && <p class="meta">{hint}</p>}
        </div>
      )}
    </div>
  );
}
