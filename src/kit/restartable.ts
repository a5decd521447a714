// The parts of a screen that remember what they have seen, such as its HUD and its soundtrack. When a replay jumps,
// they are all freed and made again.

export interface Restartable {
  restart(): void;
  dispose(): void;
}

/** `create` is given the parts that it replaces. Each part that has a `dispose` is freed by it. */
export function restartable<Parts extends object>(create: (last?: Parts) => Parts): Parts & Restartable {
  let parts = create();
  const dispose = (): void => {
    for (const part of Object.values(parts) as { dispose?(): void }[]) part.dispose?.();
  };
  function restart(): void {
    dispose();
    parts = create(parts);
    Object.assign(whole, parts);
  }
  const whole = { ...parts, restart, dispose };
  return whole;
}
