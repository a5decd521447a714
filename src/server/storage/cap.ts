// How `--most-megabytes` is divided, so that what browsers send cannot displace replays, and replays cannot displace results.

export const SHARE = { uploads: 0.25, solo: 0.05, replays: 0.9 };
