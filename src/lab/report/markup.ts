// Markup as plain data. The report writes it out as HTML and the page mounts it, and in both a string is only ever text.

export interface Tag {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: Markup[];
}

export type Markup = Tag | string;

type Child = Markup | false | undefined | readonly Child[];

const flattened = (child: Child): Markup[] =>
  Array.isArray(child) ? child.flatMap(flattened) : child ? [child as Markup] : [];

export const tag = (name: string, attributes: Tag['attributes'], ...children: Child[]): Tag => ({
  tag: name,
  attributes,
  children: flattened(children),
});

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function htmlOf(markup: Markup): string {
  if (typeof markup === 'string') return escaped(markup);
  const attributes = Object.entries(markup.attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escaped(String(value))}"`,
  );
  return `<${markup.tag}${attributes.join('')}>${markup.children.map(htmlOf).join('')}</${markup.tag}>`;
}
