// The town's colours. Pairs run from the bottom of a part to its top.

export const WOOD = ['#8a5240', '#c98a58'] as const;
export const STEEL = ['#514a7c', '#9a96c4'] as const;
export const STONE = ['#9a7868', '#e0c49a'] as const;
export const RED = ['#d11f3f', '#ff5252'] as const;
export const LAMPLIGHT = ['#ffb040', '#ffe490'] as const;
export const DARK = '#3a2c5c';
export const GOLD = '#ffc93c';
export const AMBER = '#ff9a40';
export const CYAN = '#3ce6ff';

/** The finishes of glowing parts, and of flat painted ones. */
export const LIT = { glow: 0.95, ink: 0 };
export const PAINTED = { ink: 0 };
