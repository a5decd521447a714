// Preloaded into a test's server, so that the test can speed up the rooms' clock. Timers keep their real pace.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const realNow = performance.now.bind(performance);
  let [speed, time, changedAt] = [1, 0, 0];
  performance.now = () => time + (realNow() - changedAt) * speed;
  process.on('message', (next) => {
    [speed, time, changedAt] = [next, performance.now(), realNow()];
  });
  process.channel.unref();
}
