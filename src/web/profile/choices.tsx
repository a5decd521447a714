// A button for each of some profiles.
import type { VNode } from 'preact';
import type { Profile } from '../../protocol/profiles.ts';
import { Avatar } from './avatar.tsx';

interface Props {
  label: string;
  among: readonly Profile[];
  /** The id of the one in use. */
  chosen?: string;
  onChoose(profile: Profile): void;
}

export const nameOf = ({ name }: Profile): string => name || 'Player';

export function ProfileChoices({ label, among, chosen, onChoose }: Props): VNode | null {
  if (!among.length) return null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a row in every browser
    <div class="buttons" role="group" aria-label={label}>
      {among.map((profile) => (
        <button
          key={profile.id}
          class={profile.id === chosen ? 'button profile-choice teal' : 'button profile-choice'}
          type="button"
          aria-pressed={chosen === undefined ? undefined : profile.id === chosen}
          onClick={() => onChoose(profile)}
        >
          <Avatar look={profile.look} />
          <bdi>{nameOf(profile)}</bdi>
        </button>
      ))}
    </div>
  );
}
