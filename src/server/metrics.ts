// The Prometheus metrics at `/metrics`, and the load of this process.
import { performance } from 'node:perf_hooks';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** The share of time for which the main thread was busy, over the last few seconds. */
export class Load {
  share = 0;
  private readonly timer: NodeJS.Timeout;

  constructor() {
    let last = performance.eventLoopUtilization();
    this.timer = setInterval(() => {
      const now = performance.eventLoopUtilization();
      this.share += (performance.eventLoopUtilization(now, last).utilization - this.share) / 4;
      last = now;
    }, 1000);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}

export class Metrics {
  readonly registry = new Registry();
  readonly tickLateness = new Histogram({
    name: 'rumpus_tick_lateness_ticks',
    help: 'How late each tick of a real-time match was played, in ticks.',
    buckets: [0.25, 0.5, 1, 2, 4, 8],
    registers: [this.registry],
  });
  readonly matches = this.counter('matches_total', 'Matches played to a result and stored.', 'game');
  readonly refusals = this.counter('refusals_total', 'Requests that were refused.', 'status');
  readonly dropped = this.counter(
    'dropped_writes_total',
    'What did not fit in the buffer while storage was down.',
    'kind',
  );
  private hasDefaults = false;

  /** `read` gives one value, or one for each value of `label`. */
  gauge(name: string, help: string, read: () => number | Record<string, number>, label?: string): void {
    const gauge = new Gauge({
      name: `rumpus_${name}`,
      help,
      labelNames: label ? [label] : [],
      registers: [this.registry],
      collect() {
        const value = read();
        if (typeof value === 'number') gauge.set(value);
        else for (const [key, each] of Object.entries(value)) gauge.set({ [label!]: key }, each);
      },
    });
  }

  /** Node's default metrics need a timer, so they are collected only once somebody has asked. */
  text(): Promise<string> {
    if (!this.hasDefaults) collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.hasDefaults = true;
    return this.registry.metrics();
  }

  private counter(name: string, help: string, label: string): Counter {
    return new Counter({ name: `rumpus_${name}`, help, labelNames: [label], registers: [this.registry] });
  }
}
