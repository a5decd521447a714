// Colours that the characters, the scenery and the effects share.

export const GOLD = ['#f5a01b', '#ffdc45'] as const;
export const CANDY = ['#ff5fa8', '#2fd9d0', '#ffc93c', '#a878ff', '#ff8a5c', '#7cc4ff'] as const;
export const MONSTER_SKIN = '#8fdc4a';
export const FREE_MAT = '#5ff0b0';

export const candy = (index: number): string => CANDY[Math.floor(index) % CANDY.length]!;
