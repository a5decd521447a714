// The PostgreSQL driver. It keeps no state in a session, so it also works through a pooler such as PgBouncer.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
  type PostgresPoolClient,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';

/** After a failover no connection answers. Idle ones must be closed before a query times out, so that its retry gets a new one. */
const IDLE_MILLISECONDS = 3000;
const CONNECT_MILLISECONDS = 5000;

/** The pool would hand a connection out again after a query on it has timed out, so it is closed here. */
function closedOnTimeout(client: pg.PoolClient): PostgresPoolClient {
  let lost: unknown;
  async function query(text: string, values: unknown[]): Promise<unknown> {
    if (lost) throw lost;
    return client.query(text, values).catch((error: unknown) => {
      if (!(error instanceof pg.DatabaseError)) lost = error;
      throw error;
    });
  }
  return { query, release: () => client.release(lost !== undefined) } as PostgresPoolClient;
}

/** `timeout` is for a query, and for a pause within a transaction, in milliseconds. */
export function postgresDialect(connectionString: string, timeout: number): Dialect {
  const clients = new pg.Pool({
    connectionString,
    max: 4,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
    idleTimeoutMillis: IDLE_MILLISECONDS,
    query_timeout: timeout,
    types: {
      getTypeParser: (id, format) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A lost connection also fails the query that was using it, which is where it is dealt with.
  clients.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const pool: PostgresPool = { connect: () => clients.connect().then(closedOnTimeout), end: () => clients.end() };

  class Driver extends PostgresDriver {
    /** A process that freezes or is cut off must not hold the locks on its rooms. */
    override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
      await super.beginTransaction(connection, settings);
      await connection.executeQuery(CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${timeout}`));
    }
  }
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
}
