// When something was saved, in the reader's own way of writing dates.

const FORMATS = {
  short: new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  medium: new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' }),
};

/** `medium` adds the seconds. */
export const dateText = (time: number, length: keyof typeof FORMATS = 'short'): string => FORMATS[length].format(time);
