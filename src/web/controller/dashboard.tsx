// What a controller shows above its controls: who is holding it, and his own figures.
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Readout } from '../../engine/controller.ts';
import { isSeatedAt } from '../couch/use-couch.ts';
import { Avatar } from '../profile/avatar.tsx';
import type { Session } from '../session.ts';

interface Props {
  session: Session;
  readout: ReadonlySignal<Readout | undefined>;
}

export function Dashboard({ session, readout }: Props): VNode | null {
  const { members, match } = session.status.value!;
  const member = members.find(({ id }) => id === session.member.value);
  if (!member || !match) return null;
  const isPlaying = isSeatedAt(match, session) && !match.outcome;
  const { gauges = [], notes = [] } = (isPlaying && readout.value) || {};
  return (
    <section class="dashboard" aria-label="Your figures">
      <h1>
        <Avatar look={member.look} />
        <bdi>{member.name}</bdi>
      </h1>
      {!isPlaying && !match.outcome && <p>Watch on the TV.</p>}
      <ul class="dashboard-gauges">
        {gauges.map(({ label, share, text, isLow }) => (
          <li key={label} class={isLow ? 'low' : undefined} style={{ '--share': share }}>
            <span>{label}</span>
            <b>{text}</b>
          </li>
        ))}
      </ul>
      <ul class="dashboard-notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}
