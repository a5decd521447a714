// The errors with which a route refuses a request.
import type * as z from 'zod';

/** Its message goes to the client. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

/** The same request is worth making again in a moment. */
export class RetryableError extends HttpError {}

/** Turns a failure of storage into a message for the player. */
export const withStorage = <Result>(query: Promise<Result>): Promise<Result> =>
  query.catch((error: unknown) => {
    if (error instanceof HttpError) throw error;
    throw new RetryableError(503, "The server's storage cannot be reached just now. Try again in a while.");
  });

/** Throws status 400, naming the first field that does not fit the schema. */
export function validate<Data>(schema: z.ZodType<Data>, input: unknown): Data {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new HttpError(400, `${path.join('.') || 'The request'}: ${message}`);
}
