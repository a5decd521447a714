// The few things that people can say to each other. There is no free text.

/** For everyone who is looking at the same table. */
export const REACTIONS = ['cheer', 'laugh', 'wow', 'groan', 'love'] as const;

/** For the sender's team. A real-time game also shows where he is. */
export const PINGS = ['help', 'here'] as const;

export type Reaction = (typeof REACTIONS)[number] | (typeof PINGS)[number];

export const isPing = (reaction: Reaction): boolean => PINGS.some((ping) => ping === reaction);

/** For each member. The room drops what is sent faster. */
export const REACTION_RATE_LIMIT = { perSecond: 0.5, burst: 3 };
