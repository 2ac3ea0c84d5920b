/** @jsxImportSource preact */
import { Component, type JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { evaluate } from '../../formula/evaluate.ts';
import type { Evaluation } from '../../formula/evaluation.ts';
import { announce } from '../client/announce.ts';
import { siteUrl } from '../client/root.ts';
import { CharacterNote } from './CharacterNote.tsx';
import { CopyLink } from './CopyLink.tsx';
import { Explanation } from './Explanation.tsx';
import { InputField } from './InputField.tsx';
import { writeLink } from './link.ts';
import { unpack } from './packing.ts';
import { Answer, OtherResults } from './Results.tsx';
import { Rolls } from './Rolls.tsx';
import { markRows } from './rows.ts';
import { useInputs } from './use-inputs.ts';

interface Props {
  id: string;
  packed: string;
  /** The page that gives the same answers. A calculator that has since changed has none. */
  address?: string;
  alone?: boolean;
}

/** A build prints one calculator on many pages, and works its default answer out once. */
const defaults = new Map<string, Evaluation>();

/** A class, because Astro renders a function twice: once just to learn that it is Preact's. */
export class Island extends Component<Props> {
  render(): JSX.Element {
    return <Calculator {...this.props} />;
  }
}

function Calculator({ id, packed, address, alone }: Props): JSX.Element {
  const calculator = useMemo(() => unpack(packed), [packed]);
  const root = useRef<HTMLDivElement>(null);
  const inputs = useInputs(calculator, root, alone);
  const { typed, entered, strays } = inputs;
  const evaluation = useMemo(() => {
    if (!import.meta.env.SSR) return evaluate(calculator, typed);
    if (!defaults.has(packed)) defaults.set(packed, evaluate(calculator));
    return defaults.get(packed) as Evaluation;
  }, [typed]);
  const query = writeLink(evaluation, typed);

  useEffect(() => {
    markRows(root.current as HTMLElement, calculator.tables, evaluation.rows, Boolean(entered));
    if (!entered) return;
    announce(spoken(evaluation));
    if (!alone) return;
    // Safari refuses a page that changes its address at every keystroke.
    const timer = setTimeout(() => history.replaceState(null, '', query), 300);
    return () => clearTimeout(timer);
  }, [query, entered]);

  return (
    <div class="calculator" id={id} ref={root} role="group" aria-label={`Calculator: ${calculator.title}`}>
      {!alone && <p class="kicker">Calculator · {calculator.title}</p>}
      {/* Outside a dialog this method makes Enter do nothing, with or without script. */}
      <form method="dialog" autocomplete="off">
        <Answer result={evaluation.answer} />
        {strays.length > 0 && (
          <p class="notice">The link gives “{strays.join('”, “')}”, which this calculator doesn’t ask for.</p>
        )}
        <div class="inputs">
          {evaluation.inputs.map((state) => (
            <InputField id={`${id}:${state.input.name}`} state={state} inputs={inputs} />
          ))}
        </div>
        <Rolls id={id} calculator={calculator} rolls={evaluation.rolls} inputs={inputs} />
        <OtherResults evaluation={evaluation} />
      </form>
      <Explanation evaluation={evaluation} open={alone} />
      <div class="actions">
        {address && <CopyLink key={query} link={() => siteUrl(address) + query} />}
        <button type="button" onClick={inputs.reset}>
          Reset
        </button>
      </div>
      {!address && <p class="meta">This is the calculator as the rule then stood. It has since changed.</p>}
      {calculator.inputs.some(({ from }) => from) && (
        <CharacterNote states={evaluation.inputs} inputs={inputs} />
      )}
    </div>
  );
}

function spoken({ answer, inputs, rolls }: Evaluation): string {
  const fields = [...inputs.map(({ input, problem }) => ({ label: input.label, problem })), ...rolls];
  const problems = fields.flatMap(({ label, problem }) => (problem ? `${label}: ${problem}` : []));
  const thrown = rolls.flatMap(({ label, value }) => (value ? `${label}: ${value}.` : []));
  return problems.join(' ') || [...thrown, `${answer.label}: ${answer.text}`].join(' ');
}
