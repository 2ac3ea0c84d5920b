import type { JSX } from 'preact';
import { calculatorRegions } from '../../../authoring/forms/calculator-regions.ts';
import type { FormPath } from '../../../authoring/forms/form-value.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import type { Recipe } from '../../../authoring/recipes.ts';
import type { Trial } from '../../../authoring/try-calculator.ts';
import '../../../site/components/fields.css';
import '../../../site/calculator/chart.css';
import '../../../site/calculator/calculator.css';
import '../../../site/styles/on-demand/dice-box.css';
import { pack } from '../../../site/calculator/packing.ts';
import { PoolIsland } from '../../../site/calculator/PoolIsland.tsx';
import { api, json } from '../api.ts';
import { FormOrText } from '../forms/FormOrText.tsx';
import { Fields, List } from '../forms/Parts.tsx';
import { useForm, type Form } from '../forms/use-form.ts';
import { useSettled } from '../forms/use-settled.ts';
import type { PageDocument } from '../saving/document.ts';
import { SaveStatus } from '../saving/SaveStatus.tsx';
import { adviceOn } from '../controls/advice.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import './calculator.css';
import { InputItem, RollItem, ValueItem } from './Items.tsx';
import { Recipes } from './Recipes.tsx';

interface Props {
  document: PageDocument;
  /** Which of the page's calculators. */
  index: number;
  onClose(): void;
}

/** Edits a calculator in the page's own text, so that it is saved as it is typed. */
export function CalculatorDialog(props: Props): JSX.Element {
  const { value, error } = useLoad(() => json(api.forms.$get()), []);
  return (
    <Dialog title="Calculator" wide onClose={props.onClose}>
      {value ? (
        <Builder {...props} shape={value.calculator as Shape} recipes={value.recipes} />
      ) : (
        <Failure error={error} />
      )}
    </Dialog>
  );
}

const itemsOf = { inputs: InputItem, rolls: RollItem, values: ValueItem, working: ValueItem };
const shown = [...Object.keys(itemsOf), 'title', 'name'];

function Builder({
  document,
  index,
  shape,
  recipes,
  onClose,
}: Props & { shape: Shape; recipes: Recipe[] }): JSX.Element {
  const form = useForm(document, (text) => calculatorRegions(text)[index], shape);
  const { file, text } = document;
  const line = (form.regionOf(text)?.start ?? 0) + 1;
  const trial = useSettled(text, (signal) =>
    json(api.forms.calculator.$post({ json: { file, text, line } }, { init: { signal } })),
  ) as Trial | undefined;
  const lists = Object.entries(itemsOf).map(([key, Item]) => {
    const list = shape.fields![key]!;
    return (
      <List key={key} form={form} shape={list} path={[key]}>
        {(path: FormPath) => <Item form={form} shape={list.item!} path={path} tables={trial?.tables ?? []} />}
      </List>
    );
  });
  const about = {
    ...shape,
    fields: {
      title: { ...shape.fields!['title']!, rare: true },
      name: { ...shape.fields!['name']!, rare: true },
    },
  };
  return (
    <div class="calculator-form">
      <div>
        <Recipes form={form} recipes={recipes} />
        <FormOrText form={form}>
          {() => (
            <>
              {lists}
              <Fields form={form} shape={about} path={[]} />
            </>
          )}
        </FormOrText>
      </div>
      {/* Enter in the calculator's own form would close the dialog around it. */}
      <section class="trial" aria-label="Try it" onSubmit={(event) => event.preventDefault()}>
        <p class="actions">
          <button class="primary" onClick={onClose}>
            Done
          </button>
          <SaveStatus document={document} />
        </p>
        <Outcome form={form} trial={trial} line={line} />
      </section>
    </div>
  );
}

/** The calculator as players get it, and the problems that no box of the form shows, such as an example's or a table's. */
function Outcome({ form, trial, line }: { form: Form; trial?: Trial; line: number }): JSX.Element {
  const packed = trial?.calculator && pack(trial.calculator);
  const unshown = form.problems
    .filter(({ path: [key] }) => key && !shown.includes(String(key)))
    .map(({ words }) => words);
  const elsewhere = form.fileProblems
    .filter((problem) => problem.line === line - 1 || (!packed && form.problems.length === 0))
    .map((problem) => `${problem.message} ${adviceOn(problem)}`);
  return (
    <>
      {[...unshown, ...elsewhere].map((words) => (
        <p class="error" role="alert">
          {words}
        </p>
      ))}
      {unshown.length > 0 && <p class="meta">Examples and charts are changed with “Edit as text”.</p>}
      {packed ? (
        <PoolIsland key={packed} id="trial" packed={packed} tips={[]} address="/" />
      ) : (
        trial && <p class="meta">The answer appears here once nothing is missing or wrong.</p>
      )}
    </>
  );
}
