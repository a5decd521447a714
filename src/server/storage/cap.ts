// How `--most-megabytes` is shared out, so that what browsers send cannot push out replays, nor replays the results.

export const SHARE = { uploads: 0.25, solo: 0.05, replays: 0.9 };
