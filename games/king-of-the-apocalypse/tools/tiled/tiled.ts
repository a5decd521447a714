// Boards to and from the Tiled map editor.
export { exportMap } from './export.ts';
export { importMap } from './import.ts';
