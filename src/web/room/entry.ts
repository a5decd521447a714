// The pages of an online room, which solo play does not download.
export { RoomPage } from './room-page.tsx';
export { Television } from './television.tsx';
