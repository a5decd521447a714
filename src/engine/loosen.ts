// V8 lays out objects by the values that it has seen in them. When a field first changes, or first holds a fraction, it
// throws away all the compiled code that reads such objects, which costs a short lab run with 32 bots about 4%.

/** Shows V8 at the start that every field may change, and that these may hold fractions. The object ends as it was. */
export function loosen<Data extends object>(data: Data, fractions: readonly (keyof Data)[] = []): Data {
  const fields = data as Record<keyof Data, unknown>;
  for (const name of Object.keys(data) as (keyof Data)[]) {
    const value = fields[name];
    if (typeof value === 'number') fields[name] = fractions.includes(name) ? value + 0.5 : value + 1;
    else fields[name] = value === undefined ? 0 : undefined;
    fields[name] = value;
  }
  return data;
}
