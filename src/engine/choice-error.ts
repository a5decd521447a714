/** Its message names the choice and what was expected, in words for the person who made it. */
export class ChoiceError extends Error {}
