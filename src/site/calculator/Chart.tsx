/** @jsxImportSource preact */
import { Component, type JSX } from 'preact';
import type { Curve, Histogram } from '../../formula/evaluation.ts';
import { asTyped } from '../../formula/typed-number.ts';
import { t } from '../../language/browser.ts';
import { histogram } from '../histogram.ts';
import { spanOf } from './span.ts';

const height = 72;

/** How many solid fills `chart.css` defines for bars. Fill 0 is hatching. */
const strongFills = 5;

/** A longer table of figures is made only once it is opened, since every page and keystroke would pay for it. */
const mostRowsUnasked = 30;

export function Chart({ chart }: { chart: Histogram | Curve }): JSX.Element {
  const [across, up, rows] =
    chart.kind === 'curve'
      ? [
          chart.over,
          chart.label,
          chart.points.map(({ x, text }) => [asTyped(String(x)).replace('-', '−'), text]),
        ]
      : [
          chart.label,
          t('Chance'),
          chart.bars.map(({ label, text, band = -1 }) => {
            const name = chart.bands[band]?.label;
            return [name ? `${label} (${name})` : label, text];
          }),
        ];
  const ends = chart.kind === 'curve' ? rows.map(([at]) => at) : chart.bars.map(({ label }) => label);
  return (
    <div class="chart">
      <p class="kicker">{chart.kind === 'curve' ? up : t('The odds')}</p>
      {chart.kind === 'curve' ? <Line {...chart} /> : <Bars {...chart} />}
      <p class="axis meta">
        <span>{ends[0]}</span> <span>{across}</span> <span>{ends.at(-1)}</span>
      </p>
      {chart.kind === 'curve' ? (
        <p>{t('From {low} to {high}', { low: rows[0]![1]!, high: rows.at(-1)![1]! })}</p>
      ) : (
        <Bands {...chart} />
      )}
      <FigureTable across={across} up={up} rows={rows} />
    </div>
  );
}

interface TableProps {
  across: string;
  up: string;
  rows: string[][];
}

/** The chart's figures as text. */
class FigureTable extends Component<TableProps, { opened?: boolean }> {
  render({ across, up, rows }: TableProps): JSX.Element {
    return (
      <details class="no-print" onToggle={() => this.setState({ opened: true })}>
        <summary>{t('Every figure')}</summary>
        {(this.state.opened || rows.length <= mostRowsUnasked) && (
          <table>
            <thead>
              <tr>
                <th>{across}</th>
                <th>{up}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(([at, figure]) => (
                <tr>
                  <td>{at}</td>
                  <td>{figure}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    );
  }
}

/** The fill for a band's bars. Failure, or the last of several bands, is hatched, and the others cycle through the solids. */
function fillOf(bands: Histogram['bands'], band = 0): number {
  const isLast = band > 0 && band === bands.length - 1;
  return Number(bands[band]?.success ?? (isLast ? 0 : 1 + (band % strongFills)));
}

function Bars({ bars, bands }: Histogram): JSX.Element {
  const thrown = bars.findIndex((bar) => bar.thrown);
  const weights = bars.map(({ percent }) => percent);
  const __html = histogram(weights, { height, fill: (index) => fillOf(bands, bars[index]?.band) });
  return (
    <div class="plot">
      <div dangerouslySetInnerHTML={{ __html }} />
      {thrown >= 0 && <i class="thrown" style={`left:${(100 * (thrown + 0.5)) / bars.length}%`} />}
    </div>
  );
}

function Bands({ bars, bands }: Histogram): JSX.Element {
  return (
    <div class="bands">
      {bands.map(({ label, text }, band) => (
        <p data-fill={fillOf(bands, band)}>
          {label} <span class="meta">{spanOf(bars, band)}</span> <b>{text}</b>
        </p>
      ))}
    </div>
  );
}

/** Places a value from 0 to 100 between the least and the greatest. */
function scale(values: number[]): (value: number) => number {
  const least = Math.min(...values);
  const span = Math.max(...values) - least || 1;
  return (value) => Math.round((1000 * (value - least)) / span) / 10;
}

function Line({ points }: Curve): JSX.Element {
  const across = scale(points.map(({ x }) => x));
  const up = scale([0, ...points.map(({ y }) => y)]);
  const current = points.find((point) => point.current);
  return (
    <div class="plot">
      <svg
        class="curve"
        viewBox="0 -100 100 100"
        height={height}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polyline points={points.map(({ x, y }) => `${across(x)},${-up(y)}`).join(' ')} />
      </svg>
      {current && <i class="point" style={`left:${across(current.x)}%;bottom:${up(current.y)}%`} />}
    </div>
  );
}
