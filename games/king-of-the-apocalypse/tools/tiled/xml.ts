// Turns Tiled's XML formats, TMX and TSX, into the form that its JSON formats have.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Fault } from '../../../../src/engine/files/fault.ts';

const MAX_DEPTH = 32;

const NUMBERS = /^(firstgid|gid|id|x|y|(tile)?(width|height)|rotation|offset[xy])$/;
const FLAGS = /^(infinite|visible)$/;
const LAYER_TYPES: Record<string, string> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

const childrenOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === (name ?? child.name),
  );

const childOf = (parent: XmlElement, name: string): XmlElement | undefined => childrenOf(parent, name)[0];

function propertyOf({ attributes: { name, type, value }, text }: XmlElement): object {
  return { name, value: type === 'int' || type === 'float' ? Number(value) : (value ?? text) };
}

function fieldsOf(element: XmlElement): object {
  const fields = Object.entries(element.attributes).map(([key, text]) => [
    key,
    NUMBERS.test(key) ? Number(text) : FLAGS.test(key) ? text !== '0' : text,
  ]);
  return {
    ...Object.fromEntries(fields),
    properties: childrenOf(childOf(element, 'properties'), 'property').map(propertyOf),
  };
}

function tilesIn(holder: XmlElement, encoding: string | undefined): string | number[] {
  const text = holder.text.trim();
  if (encoding === 'csv') return text ? text.split(',').map(Number) : [];
  return encoding ? text : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function dataOf(data: XmlElement): object {
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: tilesIn(chunk, encoding) }));
  return { compression, ...(chunks.length ? { chunks } : { data: tilesIn(data, encoding) }) };
}

function layersIn(parent: XmlElement, depth: number): object[] {
  if (depth > MAX_DEPTH) throw new Fault(`its groups of layers are nested more than ${MAX_DEPTH} deep.`);
  return childrenOf(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => {
      const data = childOf(layer, 'data');
      const objects = childrenOf(layer, 'object').map((object) => ({
        ...fieldsOf(object),
        polygon: childOf(object, 'polygon') && true,
        polyline: childOf(object, 'polyline') && true,
      }));
      const contents = { ...(data && dataOf(data)), objects, layers: layersIn(layer, depth + 1) };
      return { ...fieldsOf(layer), type: LAYER_TYPES[layer.name], ...contents };
    });
}

const tilesetOf = (tileset: XmlElement): object => ({
  ...fieldsOf(tileset),
  image: childOf(tileset, 'image')?.attributes.source,
  tiles: childrenOf(tileset, 'tile').map(fieldsOf),
});

/** A map or a tileset. Entities that the file defines are not expanded, and nothing outside it is read. */
export function fromXml(text: string): object {
  let root: XmlElement;
  try {
    root = parseXml(text.trimStart()).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new Fault('this XML is nested too deeply.');
    if (!(error instanceof XmlError)) throw error;
    throw new Fault(`this XML is malformed: ${error.message.split(' (line')[0]}.`, error);
  }
  if (root.name === 'tileset') return tilesetOf(root);
  return { ...fieldsOf(root), layers: layersIn(root, 0), tilesets: childrenOf(root, 'tileset').map(tilesetOf) };
}
