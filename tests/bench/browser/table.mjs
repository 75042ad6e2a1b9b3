// Figures and verdicts as Markdown. A row is { measure, result, must, aim }, and a goal is { text, met }.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median, then the least and the most. */
export function spread(values, digits, unit = '') {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  return `${`${middle} ${unit}`.trim()} (${least}–${most})`;
}

const verdict = (goal) => (goal ? `${goal.text}: ${goal.met ? 'met' : '**missed**'}` : '');

export const tableOf = (rows) =>
  [
    '| Measure | Result | Must | Aim |',
    '|---|---|---|---|',
    ...rows.map(
      ({ measure, result, must, aim }) => `| ${measure} | ${result} | ${verdict(must)} | ${verdict(aim)} |`,
    ),
  ].join('\n');
