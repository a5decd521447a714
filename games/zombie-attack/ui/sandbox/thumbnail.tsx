// Thumbnails of faces and weapons beside the fields. Rendering one takes a frame, so it waits for a pause in typing.
import { createContext, type JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { zombieLook } from '../../../undead/figures/figures.ts';
import { lookByName } from '../fight/looks.ts';
import { Picture } from '../parts.tsx';
import { NO_PICTURES, type Pictures } from '../scene/thumbnails.ts';

export const PicturesContext = createContext(NO_PICTURES);

const PAUSE_MILLISECONDS = 300;

type Subject = 'person' | 'zombie' | 'weapon';

function thumbnailOf(pictures: Pictures, subject: Subject, name: string): string {
  if (subject === 'weapon') return pictures.weapon(name);
  return pictures.face(subject === 'zombie' && !name ? zombieLook(0) : lookByName(name, subject === 'zombie'));
}

export function Thumbnail({ subject, name }: { subject: Subject; name: string }): JSX.Element {
  const pictures = useContext(PicturesContext);
  const [address, setAddress] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAddress(thumbnailOf(pictures, subject, name)), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [pictures, subject, name]);
  return <Picture kind={subject === 'weapon' ? 'weapon' : 'face'} of={address} />;
}
