/** @jsxImportSource preact */
import { Component, type JSX } from 'preact';
import type { Evaluation, Step } from '../../formula/evaluation.ts';
import { t } from '../../language/browser.ts';
import { afterPaint } from '../client/after-paint.ts';
import { Chart } from './Chart.tsx';

interface Props {
  evaluation: Evaluation;
  open?: boolean;
}

/** The odds and the working. They are drawn after the answer is painted, so that it doesn't wait for them. */
export class Explanation extends Component<Props> {
  override shouldComponentUpdate(): boolean {
    afterPaint(() => this.forceUpdate());
    return false;
  }

  render({ evaluation, open }: Props): JSX.Element {
    const { chart, working } = evaluation.explain();
    return (
      <>
        {chart && <Chart chart={chart} />}
        <details class="working" open={open} hidden={working.length === 0}>
          <summary>{t('The working')}</summary>
          <dl>{working.map(describeStep)}</dl>
        </details>
      </>
    );
  }
}

function describeStep({ label, words, numbers, joint, result }: Step): JSX.Element {
  return (
    <>
      <dt>{label}</dt>
      {words && <dd class="meta">{words}</dd>}
      <dd>
        {numbers && numbers + joint}
        <b>{result}</b>
      </dd>
    </>
  );
}
