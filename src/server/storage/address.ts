// A database's address: a PostgreSQL URL, the path of a SQLite file, or `:memory:`.
import { ChoiceError } from '../../engine/choice-error.ts';

export const isPostgres = (address: string): boolean => /^postgres(ql)?:\/\//i.test(address);

export const isSqliteFile = (address: string): boolean => !isPostgres(address) && address !== ':memory:';

/** A URL's password must not reach a terminal or a log. */
export const withoutSecret = (address: string): string => address.replace(/\/\/.*@/, '//').replace(/\?.*/, '');

export function unusable(address: string, error: unknown, verb = 'use'): ChoiceError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new ChoiceError(`Rumpus cannot ${verb} the database ${withoutSecret(address)}: ${message || code}.`);
}
