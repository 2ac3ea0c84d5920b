export interface HistogramOptions {
  /** In CSS pixels. The drawing is as wide as its container. */
  height: number;
  /** Marked bars are solid, and the others hatched as in an engraving. */
  marked?: (index: number) => boolean;
}

/**
 * One bar for each weight, as SVG markup that holds nothing but numbers. It has no labels and is hidden from
 * screen readers, so give the figures in words beside it.
 */
export function histogram(weights: readonly number[], { height, marked }: HistogramOptions): string {
  const tallest = weights.reduce((most, weight) => Math.max(most, weight), 0);
  let hatched = '';
  let solid = '';
  weights.forEach((weight, index) => {
    if (weight <= 0) return;
    const bar = `M${index}.5 ${height}v-${Math.max(1, Math.round((weight / tallest) * height))}`;
    if (marked?.(index)) solid += bar;
    else hatched += bar;
  });
  return (
    `<svg class="histogram" viewBox="0 0 ${weights.length} ${height}" height="${height}" ` +
    `preserveAspectRatio="none" aria-hidden="true"><path d="${hatched}"/><path d="${solid}"/></svg>`
  );
}
