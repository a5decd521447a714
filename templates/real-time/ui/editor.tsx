// What the map editor is told about this game's maps.
import { type EditorSpec, GOLD } from 'rumpus-arcade/kit';
import { fieldSchema, yard } from '../map.ts';

export const editorSpec: EditorSpec = {
  fileSchema: fieldSchema,
  starter: { ...yard, name: 'New yard' },
  kinds: [{ name: 'Coin spot', list: 'spots', size: [1.2, 1.2], draw: () => <circle r="0.6" fill={GOLD} /> }],
  labels: {},
  grid: 0.5,
  symmetry: 'flip',
  drawGround: ({ width, depth }) => <rect width={width} height={depth} fill="#7cc96a" />,
};
