// A Prometheus histogram for something that happens at every tick, where prom-client's own would cost too much.
import type { Metric, Registry } from 'prom-client';

/** `bounds` are in rising order. Returns what counts one value. */
export function tally(registry: Registry, name: string, help: string, bounds: number[]): (value: number) => void {
  const limits = [...bounds, Number.POSITIVE_INFINITY];
  const counts = new Float64Array(limits.length);
  let sum = 0;
  function get(): object {
    let count = 0;
    const buckets = limits.map((limit, at) => {
      count += counts[at]!;
      return { metricName: `${name}_bucket`, labels: { le: at < bounds.length ? limit : '+Inf' }, value: count };
    });
    const totals = Object.entries({ sum, count }).map(([part, value]) => ({ metricName: `${name}_${part}`, value }));
    return { name, help, type: 'histogram', values: [...buckets, ...totals] };
  }
  registry.registerMetric({ name, get } as unknown as Metric);
  return (value) => {
    counts[limits.findIndex((limit) => value <= limit)]!++;
    sum += value;
  };
}
