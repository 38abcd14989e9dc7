import os from 'node:os';

export const runs = (usual) => Number(process.env.RUNS ?? usual);

const sorted = (values) => values.toSorted((a, b) => a - b);

export const median = (values) => (sorted(values)[(values.length - 1) >> 1] + sorted(values)[values.length >> 1]) / 2;

export const percentile = (values, rank) => sorted(values)[Math.ceil((values.length * rank) / 100) - 1];

const mapped = (object, change) => Object.fromEntries(Object.entries(object).map(([key, it]) => [key, change(it)]));

/** A table whose cells gather a figure from each run. */
export function createTimes() {
  const rows = {};
  return {
    note: (row, column, figure) => ((rows[row] ??= {})[column] ??= []).push(figure),
    medians: () => mapped(rows, (row) => mapped(row, (figures) => Math.round(median(figures)))),
  };
}

export function report(title, table) {
  console.log(`${title}, on ${os.cpus().length} × ${os.cpus()[0].model}, load ${os.loadavg()[0].toFixed(1)}`);
  console.table(table);
}
