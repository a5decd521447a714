/** For a name inside a sentence of plain text, so that right-to-left letters do not reorder the words around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
