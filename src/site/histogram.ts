interface HistogramOptions {
  /** In CSS pixels. The drawing is as wide as its container. */
  height: number;
  /** Which path a bar is drawn in: 0 is hatched as in an engraving, and 1, the default, solid. Charts have more. */
  fill?: (index: number) => number;
}

/** One bar for each weight, as the `d` of a path for each fill. */
export function barPaths(weights: readonly number[], { height, fill }: HistogramOptions): string[] {
  const tallest = Math.max(...weights);
  const paths: string[] = [];
  weights.forEach((weight, index) => {
    if (weight <= 0) return;
    const bar = `M${index}.5 ${height}v-${Math.max(1, Math.round((weight / tallest) * height))}`;
    const path = fill?.(index) ?? 1;
    paths[path] = (paths[path] ?? '') + bar;
  });
  return Array.from(paths, (d = '') => d);
}

/**
 * Those bars as SVG markup that holds nothing but numbers. It has no labels and is hidden from screen readers, so
 * give the figures in words beside it.
 */
export function histogram(weights: readonly number[], options: HistogramOptions): string {
  const paths = barPaths(weights, options).map((d) => `<path d="${d}"/>`);
  return (
    `<svg class="histogram" viewBox="0 0 ${weights.length} ${options.height}" height="${options.height}" ` +
    `preserveAspectRatio="none" aria-hidden="true">${paths.join('')}</svg>`
  );
}
