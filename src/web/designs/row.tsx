// One design in the list, with all that can be done to it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dateText } from '../../kit/designs/date-text.ts';
import { type DesignEntry, type DesignKind, MAX_NAME_LENGTH } from '../../kit/designs/records.ts';
import { deleteDesign, purgeDesign, renameDesign, undeleteDesign } from '../../kit/designs/store.ts';
import { addressOf } from '../base.ts';
import { designId } from '../designer/playable.ts';
import { coverOf } from '../games.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { followLink } from '../route.ts';
import { playDesign } from '../solo/visit.ts';
import { duplicate, pathOfDesign } from './actions.ts';
import { Versions } from './versions.tsx';

/** Shows what came of some work, with a way to take it back if there is one. */
export type Act = (work: Promise<string>, undo?: () => Promise<string>) => void;

interface Props {
  entry: DesignEntry;
  act: Act;
}

const EXIT = { path: '/designs', label: 'Back to My designs' };

const KINDS: Record<DesignKind, string> = { map: 'Map', rules: 'Rule set', fight: 'Fight' };

export const aboutOf = ({ kind, game }: DesignEntry): string => `${KINDS[kind]} · ${manifestOf(game).name}`;

const bringBack = ({ id, name }: DesignEntry): Promise<string> => undeleteDesign(id).then(() => `${name} is back.`);

function Title({ entry, children }: { entry: DesignEntry; children: VNode }): VNode {
  return (
    <>
      <img src={coverOf(entry.game)} alt="" width={640} height={338} />
      <div class="designs-title">
        {children}
        <small>
          {aboutOf(entry)} · {dateText(entry.deletedAt ?? entry.changedAt)}
        </small>
      </div>
    </>
  );
}

function NameForm({ entry, act, onDone }: Props & { onDone(): void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);
  function rename(event: Event): void {
    event.preventDefault();
    const name = field.current!.value.trim();
    if (name && name !== entry.name) act(renameDesign(entry.id, name).then(() => `Renamed to ${name}.`));
    onDone();
  }
  return (
    <form class="designs-name" onSubmit={rename} onKeyDown={({ key }) => key === 'Escape' && onDone()}>
      <input class="field" ref={field} aria-label="Name" defaultValue={entry.name} maxLength={MAX_NAME_LENGTH} />
      <Button label="Done" colour="gold" type="submit" />
    </form>
  );
}

export function Row({ entry, act }: Props): VNode {
  const [showing, setShowing] = useState<'name' | 'versions'>();
  const renameButton = useRef<HTMLButtonElement>(null);
  const { id, kind, game, name } = entry;
  const toggle = (part: typeof showing) => ({
    'aria-expanded': showing === part,
    onClick: () => setShowing(showing === part ? undefined : part),
  });
  function endRenaming(): void {
    setShowing(undefined);
    renameButton.current!.focus();
  }
  const remove = (): void =>
    act(
      deleteDesign(id).then(() => `Deleted ${name}.`),
      () => bringBack(entry),
    );
  return (
    <li class="panel designs-row" aria-label={name}>
      <Title entry={entry}>
        <a dir="auto" href={addressOf(pathOfDesign(entry))} onClick={followLink}>
          {name}
        </a>
      </Title>
      <div class="designs-buttons">
        {kind !== 'fight' && (
          <Button label="Play" colour="gold" onClick={() => playDesign(game, designId({ [kind]: id }), EXIT)} />
        )}
        <Button label="Rename" ref={renameButton} {...toggle('name')} />
        <Button label="Duplicate" onClick={() => act(duplicate(entry).then((copy) => `Made ${copy}.`))} />
        <Button label="Versions" {...toggle('versions')} />
        <Button label="Delete" onClick={({ detail }) => detail < 2 && remove()} />
      </div>
      {showing === 'name' && <NameForm {...{ entry, act }} onDone={endRenaming} />}
      {showing === 'versions' && <Versions {...{ entry, act }} />}
    </li>
  );
}

export function DeletedRow({ entry, act }: Props): VNode {
  const { id, name } = entry;
  return (
    <li class="panel designs-row" aria-label={name}>
      <Title entry={entry}>
        <b dir="auto">{name}</b>
      </Title>
      <div class="designs-buttons">
        <Button label="Bring back" colour="teal" onClick={() => act(bringBack(entry))} />
        <ConfirmButton
          question={`Delete ${name} and all its versions for good?`}
          confirm="Delete for good"
          onConfirm={() => act(purgeDesign(id).then(() => `${name} is gone.`))}
        >
          Delete for good
        </ConfirmButton>
      </div>
    </li>
  );
}
