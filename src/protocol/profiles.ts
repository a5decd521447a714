// A profile is one person, from one visit to the next. The server knows it by a secret that scripts never see.

/** A look is one number: its colour is the remainder after dividing by the colours, and its face is the quotient. */
export const LOOKS = { colours: 6, faces: 8 };

export const MAX_PROFILES_IN_A_BROWSER = 32;

/** A code that carries a profile to another browser. */
export const TRANSFER = { letters: 10, seconds: 300 };

export const LOOK_COUNT = LOOKS.colours * LOOKS.faces;

/** Its name is empty until its owner has given one. */
export interface Profile {
  id: string;
  name: string;
  look: number;
}

/** For what the browser has stored. A guest's phone reads that without downloading a library of schemas. */
export const isLook = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < LOOK_COUNT;

/** The profiles that one browser holds the secrets of. A profile has only its id while storage is down. */
export interface HeldProfiles {
  /** The id of the one that the browser plays as unless told otherwise. */
  own: string | undefined;
  profiles: (Partial<Profile> & { id: string })[];
}

/** What is behind a room's code, for this browser. */
export interface RoomLookup {
  isOpen: boolean;
  /** The latest evening under this code that one of its profiles was at. */
  evening?: string;
}
