/** Reads a flag that may be given several times. */
export const repeated = (one: string, all: string[] = []): string[] => [...all, one];
