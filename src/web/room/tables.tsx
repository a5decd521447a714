// The room's other tables, each a button that watches it.
import type { VNode } from 'preact';
import type { RoomStatus, TableStatus } from '../../protocol/status.ts';
import { manifestOf } from '../registry.ts';
import type { Session } from '../session.ts';

/** Those that someone is still playing at. */
export const liveTables = ({ tables, members }: RoomStatus): TableStatus[] =>
  tables.filter(
    (table) =>
      table.phase !== 'over' && members.some(({ id, isConnected }) => isConnected && table.members.includes(id)),
  );

export function Names({ status, table }: { status: RoomStatus; table: TableStatus }): VNode {
  const names = status.members.filter(({ id }) => table.members.includes(id));
  return (
    <>{names.length ? names.map(({ id, name }, index) => [index ? ', ' : '', <bdi key={id}>{name}</bdi>]) : 'Bots'}</>
  );
}

export function OtherTables({ session }: { session: Session }): VNode | null {
  const status = session.status.value!;
  const { tables, match } = status;
  const isMixed = tables.some(({ game }) => game !== tables[0]!.game);
  const verbFor = ({ members, phase }: TableStatus): string =>
    members.includes(session.member.value!) ? 'Your table' : phase === 'over' ? 'Result' : 'Watch';
  if (tables.length < 2) return null;
  return (
    <ul class="tables" aria-label="Other tables">
      {tables.map(
        (table) =>
          table.number !== match?.number && (
            <li key={table.number}>
              <button
                class="button"
                type="button"
                onClick={() => session.client.ask({ type: 'watch', match: table.number })}
              >
                {verbFor(table)}
                <small>
                  {isMixed && `${manifestOf(table.game).name}: `}
                  <Names status={status} table={table} />
                </small>
              </button>
            </li>
          ),
      )}
    </ul>
  );
}
