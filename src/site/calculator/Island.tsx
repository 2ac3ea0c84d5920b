/** @jsxImportSource preact */
import { Component, createRef, type JSX } from 'preact';
import type { Evaluation, Typed } from '../../formula/evaluation.ts';
import { evaluationOf } from '../../formula/evaluation-of.ts';
import { Evaluator } from '../../formula/evaluator.ts';
import { t } from '../../language/browser.ts';
import { rosterFormat } from '../character/roster.ts';
import { afterPaint } from '../client/after-paint.ts';
import { announce } from '../client/announce.ts';
import { siteUrl } from '../client/root.ts';
import { CopyLink } from '../components/CopyLink.tsx';
import { readFromHistory, saveInHistory } from '../storage/history-state.ts';
import { load, watchStorage } from '../storage/load.ts';
import { CharacterNote } from './CharacterNote.tsx';
import { Explanation } from './Explanation.tsx';
import { InputField } from './InputField.tsx';
import { enteredEarly, inputsOf, type Sources } from './inputs.ts';
import { queryOf, readLink, valuesToShare } from './link.ts';
import { unpack } from './packing.ts';
import { Answer, OtherResults, type Tips } from './Results.tsx';
import { Rolls } from './Rolls.tsx';
import { markRows } from './rows.ts';
import { TotalField } from './TotalField.tsx';

interface Props {
  id: string;
  packed: string;
  tips: Tips;
  /** The calculator's own page. One printed in an old issue, and changed since, has none. */
  address?: string;
  /** Whether this is that page. */
  alone?: boolean;
}

interface State extends Sources {
  /** The rolls in `entered` that the Roll button threw. The player typed the others. */
  rolled?: string[];
  /** Names in the link that the calculator doesn't have. */
  unknown?: string[];
  /** The saved characters, if they can't be read. */
  unreadable?: string;
}

/** A build prints one calculator on many pages, and works its default answer out once. */
const defaults = new Map<string, Evaluation>();

/** A working calculator. Its components are classes because Preact's hooks would add a kilobyte of script. */
export class Island extends Component<Props, State> {
  protected readonly Evaluator = Evaluator;
  protected readonly RollField = TotalField;
  private readonly calculator = unpack(this.props.packed);
  readonly #root = createRef<HTMLDivElement>();
  #evaluation!: Evaluation;
  #touched = false;

  override componentDidMount(): void {
    const { calculator } = this;
    const { id, alone } = this.props;
    const { entered, rolled } = readFromHistory<State>(id) ?? {};
    const early = enteredEarly(calculator, this.#root.current as Element);
    this.setState({ ...(alone && readLink(calculator, location.search)), entered, rolled });
    if (queryOf(early)) this.#change({ entered: { ...entered, ...early } });
    watchStorage(() => {
      const { data: roster, unreadable } = load(rosterFormat);
      this.setState({ roster, unreadable });
    });
    // A link within the page starts a new place in the history, which has nothing saved yet.
    for (const type of ['hashchange', 'click'])
      addEventListener(type, () => this.state.entered && this.#save(), true);
  }

  override componentDidUpdate(): void {
    const touched = this.#touched;
    this.#touched = false;
    // At the desk, the calculator may be gone by the next paint.
    const root = this.#root.current as Element;
    afterPaint(() => {
      markRows(root, this.calculator.tables, this.#evaluation.rows, touched);
      if (touched) announce(spoken(this.#evaluation));
    });
  }

  /** On its own page the address gets what the player or a link gave, and never a character's figure or a default. */
  #change(state: State): void {
    this.#touched = true;
    this.setState(state, () => {
      const { linked, entered } = this.state;
      this.#save(this.props.alone ? location.pathname + queryOf({ ...linked, ...entered }) : undefined);
    });
  }

  #save(address?: string): void {
    const { entered, rolled } = this.state;
    saveInHistory(this.props.id, { entered, rolled }, address);
  }

  render({ id, packed, tips, address, alone }: Props, state: State): JSX.Element {
    const { calculator } = this;
    const { rolled = [], unknown = [] } = state;
    const inputs = inputsOf(calculator, state);
    const { typed } = inputs;
    const evaluator = new this.Evaluator(calculator, typed);
    // The preview's words may change, so it keeps none.
    const keeps = import.meta.env.SSR && !import.meta.env.DEV;
    const evaluation = (keeps && defaults.get(packed)) || evaluationOf(evaluator);
    if (keeps) defaults.set(packed, evaluation);
    this.#evaluation = evaluation;
    const query = queryOf(valuesToShare(evaluation, typed));
    const enter = (values: Typed, thrown = rolled.filter((name) => !(name in values))): void =>
      this.#change({ entered: { ...this.state.entered, ...values }, rolled: thrown });

    return (
      <div
        class="calculator"
        id={id}
        ref={this.#root}
        role="group"
        aria-label={t('Calculator: {title}', { title: calculator.title })}
      >
        {!alone && (
          <p class="kicker">
            {t('Calculator')} · {calculator.title}
          </p>
        )}
        {/* Outside a dialog this method makes Enter do nothing, with or without script. */}
        <form method="dialog" autocomplete="off">
          <Answer result={evaluation.answer} tips={tips} />
          {unknown.length > 0 && (
            <p class="notice">
              {t('The link gives {names}, which this calculator doesn’t ask for.', {
                names: unknown.map((text) => t('“{text}”', { text })).join(', '),
              })}
            </p>
          )}
          <div class="inputs">
            {evaluation.inputs.map((state) => (
              <InputField id={`${id}:${state.name}`} state={state} inputs={inputs} enter={enter} />
            ))}
          </div>
          {calculator.rolls.length > 0 && (
            <Rolls
              id={id}
              evaluator={evaluator}
              rolls={evaluation.rolls}
              RollField={this.RollField}
              rolled={rolled}
              enter={enter}
            />
          )}
          <OtherResults evaluation={evaluation} tips={tips} />
        </form>
        <Explanation evaluation={evaluation} open={alone} />
        <div class="actions">
          {address && <CopyLink key={query} link={() => siteUrl(address) + query} />}
          <button
            type="button"
            onClick={() => this.#change({ entered: {}, linked: {}, rolled: [], unknown: [] })}
          >
            {t('Reset')}
          </button>
        </div>
        {!address && (
          <p class="meta">{t('This is the calculator as the rule then stood. It has since changed.')}</p>
        )}
        {calculator.inputs.some(({ from }) => from) && (
          <CharacterNote states={evaluation.inputs} inputs={inputs} unreadable={state.unreadable} />
        )}
      </div>
    );
  }
}

/** What a screen reader is told after a change: the problems, or else the dice and the answer. */
function spoken({ answer, inputs, rolls }: Evaluation): string {
  const problems = [...inputs, ...rolls].flatMap(({ label, problem }) =>
    problem ? `${label}: ${problem}` : [],
  );
  const thrown = rolls.flatMap(({ label, value }) => (value ? `${label}: ${value}.` : []));
  return problems.join(' ') || [...thrown, `${answer.label}: ${answer.text}`].join(' ');
}
