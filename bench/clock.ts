/** Processor time, which other work on the machine disturbs less than it does the clock. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
